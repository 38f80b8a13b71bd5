name: Medium plate
description: Armour for the side of a 2 m hull. It takes the hits that would have cost a part.
category: armour
solids:
  - {box: [1.25, 0.25, 2], at: [0, 0.125, 0], material: armour-plate, fill: 0.1}
model:
  - loft:
      - {z: -1, y: 0.04, size: [1.15, 0.08]}
      - {z: -0.75, y: 0.12, size: [1.25, 0.24], cut: 0.08}
      - {z: 0.88, y: 0.12, size: [1.25, 0.24], cut: 0.08}
      - {z: 1, y: 0.06, size: [1.15, 0.12]}
    material: armour-plate
  - {box: [0.25, 0.03, 1.5], at: [-0.25, 0.24, 0.06], material: airframe}
  - {box: [0.07, 0.03, 0.07], at: [0.35, 0.24, -0.64], repeat: {count: 3, step: [0, 0, 0.7]}, material: steel}
