name: Large wedge
description: A ramp as tall as a 3 m block, and twice as long.
category: hull
solids:
  - points: &body [[-1.5, 0, -3], [1.5, 0, -3], [-1.5, 0, 3], [1.5, 0, 3], [-1.5, 3, 3], [1.5, 3, 3]]
    material: airframe
    fill: 0.044
model:
  - {points: *body, bevel: 0.12, material: airframe}
  - {box: [1.86, 0.072, 3.3], at: [0, 1.26, -0.48], rotate: [-26.565, 0, 0], material: hull-plate}
  - {box: [1.86, 0.09, 0.18], at: [0, 2.19, 1.38], rotate: [-26.565, 0, 0], repeat: {count: 3, step: [0, 0.165, 0.33]}, material: machinery}
  - {box: [3.06, 0.36, 2.4], at: [0, 0.6, 1.26], material: armour-plate}
