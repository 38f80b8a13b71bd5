solids: [{box: [1, 1, 1], material: steel, fill: 0.02}]
shield: {points: 100, energy: 100000}
