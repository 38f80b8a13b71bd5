name: Reactor block
description: The freighter's stern, wide enough for three engines.
category: spares
solids:
  - loft: &body
      - {z: 0, size: [3.4, 2.8], cut: 0.6}
      - {z: 1.6, size: [8, 3.2], cut: 0.6}
      - {z: 5, size: [8, 3.2], cut: 0.6}
    material: airframe
    fill: 0.1
model:
  - {loft: *body, bevel: 0.1, material: hull-plate}
  - loft:
      - {z: 1.2, size: [1.6, 3.2], cut: 0.1}
      - {z: 2.2, size: [2.4, 4.2], cut: 0.45}
      - {z: 4.8, size: [2.4, 4.2], cut: 0.45}
    material: airframe
  - {box: [1.2, 0.14, 2], at: [2.3, 1.62, 3.1], twin: xy, material: armour-plate}
reactor: {output: 9e6}
