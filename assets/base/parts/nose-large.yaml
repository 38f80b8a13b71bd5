name: Large nose
description: A pointed end for a 3 m hull. Turned round, it makes a tail.
category: hull
solids:
  - loft:
      - &root {z: 0, size: 3, cut: 0.6}
      - &brow {z: -1.5, y: -0.12, size: [2.7, 2.52], cut: 0.6}
      - &chin {z: -3.75, y: -0.42, size: [1.68, 1.02], cut: [0.45, 0.33]}
      - &tip {z: -4.5, y: -0.54, size: [1.08, 0.3], cut: [0.24, 0.09]}
    material: airframe
    fill: 0.053
model:
  - {loft: [*root, *brow], material: hull-plate}
  - {loft: [*brow, *chin], material: airframe}
  - {loft: [*chin, *tip], material: armour-plate}
  - {box: [0.6, 0.06, 1.86], at: [0, 0.615, -2.625], rotate: [-25, 0, 0], material: armour-plate}
  - {box: [0.42, 0.06, 0.06], at: [0, -0.54, -4.5], material: lamp-white, glow: 1.5}
