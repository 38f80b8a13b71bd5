name: Medium fuselage
description: A length of 2 m hull, with four flat sides to build on.
category: hull
solids:
  - loft: [{z: -2, size: 2, cut: 0.4}, {z: 2, size: 2, cut: 0.4}]
    material: airframe
    fill: 0.052
model:
  - loft: [{z: 0.8, size: 1.84, cut: 0.36}, {z: 1.2, size: 1.84, cut: 0.36}]
    material: machinery
  - loft: [{z: -2, size: 2, cut: 0.4}, {z: 0.92, size: 2, cut: 0.4}]
    bevel: 0.04
    material: hull-plate
  - loft: [{z: 1.08, size: 2, cut: 0.4}, {z: 2, size: 2, cut: 0.4}]
    bevel: 0.04
    material: airframe
  - {box: [0.48, 0.06, 2.6], at: [0.8, 0.8, -0.54], rotate: [0, 0, -45], twin: x, material: airframe}
  - {box: [0.4, 0.06, 2.2], at: [0.8, -0.8, -0.54], rotate: [0, 0, 45], twin: x, material: armour-plate}
  - {box: [0.04, 0.28, 1.6], at: [1, 0, -0.6], twin: x, material: armour-plate}
  - {box: [0.048, 0.05, 0.4], at: [1, 0, -1.08], twin: x, material: window}
  - {box: [0.52, 0.032, 0.08], at: [0, 1, 0], repeat: {count: 4, step: [0, 0, 0.18]}, material: machinery}
