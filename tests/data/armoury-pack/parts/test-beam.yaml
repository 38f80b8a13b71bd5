solids: [{box: [1, 1, 1], material: steel, fill: 0.02}]
guns: [{kind: beam, at: [0, 0, -1], range: 500, damage: 60, energy: 3.0e6}]
