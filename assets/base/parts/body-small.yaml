name: Small fuselage
description: A length of 1 m hull, with four flat sides to build on.
category: hull
solids:
  - loft: [{z: -1, size: 1, cut: 0.2}, {z: 1, size: 1, cut: 0.2}]
    material: airframe
    fill: 0.07
model:
  - loft: [{z: 0.4, size: 0.92, cut: 0.18}, {z: 0.6, size: 0.92, cut: 0.18}]
    material: machinery
  - loft: [{z: -1, size: 1, cut: 0.2}, {z: 0.46, size: 1, cut: 0.2}]
    bevel: 0.02
    material: hull-plate
  - loft: [{z: 0.54, size: 1, cut: 0.2}, {z: 1, size: 1, cut: 0.2}]
    bevel: 0.02
    material: airframe
  - {box: [0.24, 0.03, 1.3], at: [0.4, 0.4, -0.27], rotate: [0, 0, -45], twin: x, material: airframe}
  - {box: [0.2, 0.03, 1.1], at: [0.4, -0.4, -0.27], rotate: [0, 0, 45], twin: x, material: armour-plate}
  - {box: [0.02, 0.14, 0.8], at: [0.5, 0, -0.3], twin: x, material: armour-plate}
  - {box: [0.024, 0.025, 0.2], at: [0.5, 0, -0.54], twin: x, material: window}
  - {box: [0.26, 0.016, 0.04], at: [0, 0.5, 0], repeat: {count: 4, step: [0, 0, 0.09]}, material: machinery}
