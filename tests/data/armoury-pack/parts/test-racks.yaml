solids: [{box: [1, 1, 1], material: steel, fill: 0.02}]
missiles: {count: 3, mass: 60, velocity: [0, 10, 0]}
