name: Medium block
description: A 2 m cube.
category: hull
solids:
  - {box: [2, 2, 2], material: airframe, fill: 0.052}
model:
  - {box: [2, 2, 2], bevel: 0.12, material: airframe}
  - {box: [1.24, 2.04, 1.24], bevel: 0.03, material: hull-plate}
  - {box: [2.04, 0.32, 1.24], material: armour-plate}
  - {box: [1, 1, 2.024], material: armour-plate}
