name: Medium wedge
description: A ramp as tall as a 2 m block, and twice as long.
category: hull
solids:
  - points: &body [[-1, 0, -2], [1, 0, -2], [-1, 0, 2], [1, 0, 2], [-1, 2, 2], [1, 2, 2]]
    material: airframe
    fill: 0.052
model:
  - {points: *body, bevel: 0.08, material: airframe}
  - {box: [1.24, 0.048, 2.2], at: [0, 0.84, -0.32], rotate: [-26.565, 0, 0], material: hull-plate}
  - {box: [1.24, 0.06, 0.12], at: [0, 1.46, 0.92], rotate: [-26.565, 0, 0], repeat: {count: 3, step: [0, 0.11, 0.22]}, material: machinery}
  - {box: [2.04, 0.24, 1.6], at: [0, 0.4, 0.84], material: armour-plate}
