name: Large block
description: A 3 m cube.
category: hull
solids:
  - {box: [3, 3, 3], material: airframe, fill: 0.044}
model:
  - {box: [3, 3, 3], bevel: 0.18, material: airframe}
  - {box: [1.86, 3.06, 1.86], bevel: 0.045, material: hull-plate}
  - {box: [3.06, 0.48, 1.86], material: armour-plate}
  - {box: [1.5, 1.5, 3.036], material: armour-plate}
