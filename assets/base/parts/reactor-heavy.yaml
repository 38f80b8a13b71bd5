name: Heavy reactor
description: Power for a warship with a beam.
category: systems
solids:
  - {box: [1.5, 0.55, 1.6], at: [0, 0.275, 0], material: armour-plate, fill: 0.055}
model:
  - {box: [1.5, 0.52, 1.6], at: [0, 0.26, 0], bevel: 0.14, material: armour-plate}
  - {box: [1, 0.04, 0.1], at: [0, 0.53, -0.48], repeat: {count: 5, step: [0, 0, 0.24]}, material: radiator-glow}
reactor: {output: 6e6}
