name: Turret plinth
solids:
  - {cylinder: {radius: 3.5, end_radius: 2.6, length: 2}, sides: 8, smooth: false, rotate: [-90, 0, 0], at: [0, 1, 0], material: hull-plate, fill: 0.06}
