name: Small plate
description: Armour for the side of a 1 m hull. It takes the hits that would have cost a part.
category: armour
solids:
  - {box: [0.75, 0.25, 1], at: [0, 0.125, 0], material: armour-plate, fill: 0.1}
model:
  - loft:
      - {z: -0.5, y: 0.04, size: [0.65, 0.08]}
      - {z: -0.25, y: 0.12, size: [0.75, 0.24], cut: 0.08}
      - {z: 0.38, y: 0.12, size: [0.75, 0.24], cut: 0.08}
      - {z: 0.5, y: 0.06, size: [0.65, 0.12]}
    material: armour-plate
  - {box: [0.15, 0.03, 0.5], at: [-0.15, 0.24, 0.06], material: airframe}
  - {box: [0.07, 0.03, 0.07], at: [0.21, 0.24, -0.14], repeat: {count: 2, step: [0, 0, 0.4]}, material: steel}
