name: Needle nose
description: The interceptor's tip.
category: spares
solids:
  - loft: &body
      - {z: 0, size: [1.2, 0.86], cut: [0.32, 0.26]}
      - {z: -1.1, y: -0.07, size: [0.84, 0.54], cut: [0.26, 0.19]}
      - {z: -1.7, y: -0.14, size: [0.5, 0.28], cut: [0.16, 0.1]}
    material: airframe
    fill: 0.12
model:
  - {loft: *body, material: airframe}
  - loft:
      - {z: -1.7, y: -0.14, size: [0.5, 0.28], cut: [0.16, 0.1]}
      - {z: -2.2, y: -0.21, size: [0.1, 0.05], cut: [0.03, 0.02]}
    material: machinery
  - points: [[0.3, -0.1, -1.3], [0.5, -0.03, 0], [0.5, -0.15, 0], [1.02, -0.16, 0], [0.95, -0.16, -0.3]]
    twin: x
    material: hull-plate
