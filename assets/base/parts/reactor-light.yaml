name: Light reactor
description: Power for a fighter.
category: systems
solids:
  - {box: [0.8, 0.42, 1.3], at: [0, 0.21, 0], material: armour-plate, fill: 0.055}
model:
  - {box: [0.8, 0.4, 1.3], at: [0, 0.2, 0], bevel: 0.1, material: armour-plate}
  - {box: [0.5, 0.04, 0.08], at: [0, 0.41, -0.36], repeat: {count: 5, step: [0, 0, 0.18]}, material: radiator-glow}
reactor: {output: 2.4e6}
