name: Small nose
description: A pointed end for a 1 m hull. Turned round, it makes a tail.
category: hull
solids:
  - loft:
      - &root {z: 0, size: 1, cut: 0.2}
      - &brow {z: -0.5, y: -0.04, size: [0.9, 0.84], cut: 0.2}
      - &chin {z: -1.25, y: -0.14, size: [0.56, 0.34], cut: [0.15, 0.11]}
      - &tip {z: -1.5, y: -0.18, size: [0.36, 0.1], cut: [0.08, 0.03]}
    material: airframe
    fill: 0.084
model:
  - {loft: [*root, *brow], material: hull-plate}
  - {loft: [*brow, *chin], material: airframe}
  - {loft: [*chin, *tip], material: armour-plate}
  - {box: [0.2, 0.02, 0.62], at: [0, 0.205, -0.875], rotate: [-25, 0, 0], material: armour-plate}
  - {box: [0.14, 0.02, 0.02], at: [0, -0.18, -1.5], material: lamp-white, glow: 1.5}
