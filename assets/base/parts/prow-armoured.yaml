name: Armoured prow
description: A heavy ram for the front of a 2 m hull.
category: armour
solids:
  - loft: &body [{z: 0, size: 2, cut: 0.4}, {z: -0.5, size: 2, cut: 0.4}, {z: -2, size: [0.3, 1.3], cut: 0.1}]
    material: armour-plate
    fill: 0.055
model:
  - {loft: *body, bevel: 0.04, material: armour-plate}
  - {box: [0.04, 0.3, 1.3], at: [0.58, 0.25, -1.25], rotate: [0, 29.5, 0], twin: xy, material: airframe}
