name: Light shield generator
description: A fighter's shield, which recharges from a reactor.
category: systems
solids:
  - {box: [0.44, 0.22, 0.7], at: [0, 0.11, 0], material: airframe, fill: 0.2}
model:
  - {box: [0.44, 0.12, 0.7], at: [0, 0.06, 0], bevel: 0.04, material: machinery}
  - {sphere: [0.15, 0.11, 0.26], sides: 8, at: [0, 0.11, 0], material: lamp-cyan, glow: 1}
shield: {points: 40, energy: 120e3}
