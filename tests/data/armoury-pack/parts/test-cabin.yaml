cockpit: true
solids: [{box: [2, 2, 2], material: steel, fill: 0.05}]
