solids: [{box: [1, 1, 1], material: steel, fill: 0.02}]
guns: [{at: [0, 0, -1], speed: 300, interval: 0.5, spread: 0}]
