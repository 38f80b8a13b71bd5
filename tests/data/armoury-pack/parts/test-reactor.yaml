solids: [{box: [1, 1, 1], material: steel, fill: 0.02}]
reactor: {output: 3.0e6}
