name: Heavy shield generator
description: A warship's shield, which recharges from a reactor.
category: systems
solids:
  - {box: [1.1, 0.5, 1.1], at: [0, 0.25, 0], material: airframe, fill: 0.15}
model:
  - {box: [1.1, 0.26, 1.1], at: [0, 0.13, 0], bevel: 0.08, material: machinery}
  - {sphere: [0.4, 0.25, 0.4], sides: 10, at: [0, 0.25, 0], material: lamp-cyan, glow: 1}
shield: {points: 120, energy: 250e3}
