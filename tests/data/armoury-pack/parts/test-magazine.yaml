solids: [{box: [1, 1, 1], material: steel, fill: 0.02}]
magazine: {ammunition: slug, count: 200, mass: 1}
