name: Cork cabin
cockpit: true
solids:
  - {box: [2, 2, 2], material: cork, fill: 0.25}
guns:
  - {at: [0, 0, -1], damage: 5, interval: 0.5, range: 900}
