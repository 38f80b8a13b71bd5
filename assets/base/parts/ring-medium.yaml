name: Medium spacer
description: A short, ribbed piece of 2 m hull.
category: hull
solids:
  - loft: [{z: -0.5, size: 2, cut: 0.4}, {z: 0.5, size: 2, cut: 0.4}]
    material: airframe
    fill: 0.052
model:
  - loft: [{z: -0.4, size: 1.8, cut: 0.4}, {z: 0.4, size: 1.8, cut: 0.4}]
    material: machinery
  - loft: [{z: 0.34, size: 2, cut: 0.4}, {z: 0.5, size: 2, cut: 0.4}]
    twin: z
    material: armour-plate
  - {box: [1.04, 0.12, 0.68], at: [0, 0.94, 0], around: 4, material: airframe}
