name: Small block
description: A 1 m cube.
category: hull
solids:
  - {box: [1, 1, 1], material: airframe, fill: 0.07}
model:
  - {box: [1, 1, 1], bevel: 0.06, material: airframe}
  - {box: [0.62, 1.02, 0.62], bevel: 0.015, material: hull-plate}
  - {box: [1.02, 0.16, 0.62], material: armour-plate}
  - {box: [0.5, 0.5, 1.012], material: armour-plate}
