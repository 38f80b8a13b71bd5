name: Large spacer
description: A short, ribbed piece of 3 m hull.
category: hull
solids:
  - loft: [{z: -0.75, size: 3, cut: 0.6}, {z: 0.75, size: 3, cut: 0.6}]
    material: airframe
    fill: 0.044
model:
  - loft: [{z: -0.6, size: 2.7, cut: 0.6}, {z: 0.6, size: 2.7, cut: 0.6}]
    material: machinery
  - loft: [{z: 0.51, size: 3, cut: 0.6}, {z: 0.75, size: 3, cut: 0.6}]
    twin: z
    material: armour-plate
  - {box: [1.56, 0.18, 1.02], at: [0, 1.41, 0], around: 4, material: airframe}
