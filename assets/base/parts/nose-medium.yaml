name: Medium nose
description: A pointed end for a 2 m hull. Turned round, it makes a tail.
category: hull
solids:
  - loft:
      - &root {z: 0, size: 2, cut: 0.4}
      - &brow {z: -1, y: -0.08, size: [1.8, 1.68], cut: 0.4}
      - &chin {z: -2.5, y: -0.28, size: [1.12, 0.68], cut: [0.3, 0.22]}
      - &tip {z: -3, y: -0.36, size: [0.72, 0.2], cut: [0.16, 0.06]}
    material: airframe
    fill: 0.062
model:
  - {loft: [*root, *brow], material: hull-plate}
  - {loft: [*brow, *chin], material: airframe}
  - {loft: [*chin, *tip], material: armour-plate}
  - {box: [0.4, 0.04, 1.24], at: [0, 0.41, -1.75], rotate: [-25, 0, 0], material: armour-plate}
  - {box: [0.28, 0.04, 0.04], at: [0, -0.36, -3], material: lamp-white, glow: 1.5}
