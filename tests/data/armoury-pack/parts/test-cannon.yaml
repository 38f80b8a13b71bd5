solids: [{box: [1, 1, 1], material: steel, fill: 0.02}]
guns:
  - {at: [0, 0, -1], speed: 1000, interval: 0.1, spread: 0, shot_mass: 0.2, ammunition: slug, heat: 0.03, cooling: 0.1}
