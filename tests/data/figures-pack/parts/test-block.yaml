solids: [{box: [2, 2, 2], material: test-foam}]
