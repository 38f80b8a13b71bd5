name: Large plate
description: Armour for the side of a 3 m hull. It takes the hits that would have cost a part.
category: armour
solids:
  - {box: [2, 0.25, 3], at: [0, 0.125, 0], material: armour-plate, fill: 0.1}
model:
  - loft:
      - {z: -1.5, y: 0.04, size: [1.9, 0.08]}
      - {z: -1.25, y: 0.12, size: [2, 0.24], cut: 0.08}
      - {z: 1.38, y: 0.12, size: [2, 0.24], cut: 0.08}
      - {z: 1.5, y: 0.06, size: [1.9, 0.12]}
    material: armour-plate
  - {box: [0.4, 0.03, 2.5], at: [-0.4, 0.24, 0.06], material: airframe}
  - {box: [0.07, 0.03, 0.07], at: [0.56, 0.24, -1.14], repeat: {count: 4, step: [0, 0, 0.8]}, material: steel}
