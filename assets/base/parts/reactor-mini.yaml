name: Mini reactor
description: Just enough to keep a small shield charged.
category: systems
solids:
  - {box: [0.5, 0.25, 1], at: [0, 0.125, 0], material: armour-plate, fill: 0.06}
model:
  - {box: [0.5, 0.24, 1], at: [0, 0.12, 0], bevel: 0.07, material: armour-plate}
  - {box: [0.28, 0.03, 0.08], at: [0, 0.245, -0.24], repeat: {count: 3, step: [0, 0, 0.24]}, material: radiator-glow}
reactor: {output: 0.7e6}
