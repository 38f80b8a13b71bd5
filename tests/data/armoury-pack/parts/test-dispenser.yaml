solids: [{box: [1, 1, 1], material: steel, fill: 0.02}]
decoys: {count: 4, mass: 3, velocity: [0, -45, 20]}
