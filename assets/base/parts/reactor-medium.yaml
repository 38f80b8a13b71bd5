name: Medium reactor core
description: A reactor that is a piece of 2 m hull, where it is harder to hit.
category: systems
solids:
  - loft: [{z: -0.5, size: 2, cut: 0.4}, {z: 0.5, size: 2, cut: 0.4}]
    material: armour-plate
    fill: 0.05
model:
  - {cylinder: {radius: 0.84, length: 0.7}, material: radiator-glow}
  - loft: [{z: 0.28, size: 2, cut: 0.4}, {z: 0.5, size: 2, cut: 0.4}]
    twin: z
    bevel: 0.03
    material: armour-plate
  - loft: [{z: 0.06, size: 1.88, cut: 0.44}, {z: 0.14, size: 1.88, cut: 0.44}]
    twin: z
    material: machinery
  - {box: [0.72, 0.16, 0.6], at: [0, 0.92, 0], around: 4, material: airframe}
reactor: {output: 13e6}
