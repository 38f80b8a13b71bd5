name: Small spacer
description: A short, ribbed piece of 1 m hull.
category: hull
solids:
  - loft: [{z: -0.25, size: 1, cut: 0.2}, {z: 0.25, size: 1, cut: 0.2}]
    material: airframe
    fill: 0.07
model:
  - loft: [{z: -0.2, size: 0.9, cut: 0.2}, {z: 0.2, size: 0.9, cut: 0.2}]
    material: machinery
  - loft: [{z: 0.17, size: 1, cut: 0.2}, {z: 0.25, size: 1, cut: 0.2}]
    twin: z
    material: armour-plate
  - {box: [0.52, 0.06, 0.34], at: [0, 0.47, 0], around: 4, material: airframe}
