name: Armoured hull
description: The gunship's body.
category: spares
solids:
  - loft: &body
      - {z: -3.5, size: [3, 2.2], cut: 0.5}
      - {z: 3.5, size: [3, 2.2], cut: 0.5}
    material: airframe
    fill: 0.043
model:
  - {loft: *body, material: armour-plate}
  - box: [0.72, 0.14, 2.1]
    at: [1.27, 0.87, -2.25]
    rotate: [0, 0, -45]
    bevel: 0.05
    repeat: {count: 3, step: [0, 0, 2.25]}
    twin: x
    material: hull-plate
  - {box: [0.66, 0.12, 6.6], at: [1.27, -0.87, 0], rotate: [0, 0, 45], twin: x, material: airframe}
  - {box: [1.2, 0.12, 1.3], at: [0, 1.12, 0], bevel: 0.05, material: airframe}
