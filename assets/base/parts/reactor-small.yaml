name: Small reactor core
description: A reactor that is a piece of 1 m hull, where it is harder to hit.
category: systems
solids:
  - loft: [{z: -0.5, size: 1, cut: 0.2}, {z: 0.5, size: 1, cut: 0.2}]
    material: armour-plate
    fill: 0.05
model:
  - {cylinder: {radius: 0.42, length: 0.7}, material: radiator-glow}
  - loft: [{z: 0.28, size: 1, cut: 0.2}, {z: 0.5, size: 1, cut: 0.2}]
    twin: z
    bevel: 0.03
    material: armour-plate
  - loft: [{z: 0.06, size: 0.94, cut: 0.22}, {z: 0.14, size: 0.94, cut: 0.22}]
    twin: z
    material: machinery
  - {box: [0.36, 0.08, 0.6], at: [0, 0.46, 0], around: 4, material: airframe}
reactor: {output: 4e6}
