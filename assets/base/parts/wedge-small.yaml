name: Small wedge
description: A ramp as tall as a 1 m block, and twice as long.
category: hull
solids:
  - points: &body [[-0.5, 0, -1], [0.5, 0, -1], [-0.5, 0, 1], [0.5, 0, 1], [-0.5, 1, 1], [0.5, 1, 1]]
    material: airframe
    fill: 0.07
model:
  - {points: *body, bevel: 0.04, material: airframe}
  - {box: [0.62, 0.024, 1.1], at: [0, 0.42, -0.16], rotate: [-26.565, 0, 0], material: hull-plate}
  - {box: [0.62, 0.03, 0.06], at: [0, 0.73, 0.46], rotate: [-26.565, 0, 0], repeat: {count: 3, step: [0, 0.055, 0.11]}, material: machinery}
  - {box: [1.02, 0.12, 0.8], at: [0, 0.2, 0.42], material: armour-plate}
