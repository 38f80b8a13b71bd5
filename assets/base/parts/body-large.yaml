name: Large fuselage
description: A length of 3 m hull, with four flat sides to build on.
category: hull
solids:
  - loft: [{z: -3, size: 3, cut: 0.6}, {z: 3, size: 3, cut: 0.6}]
    material: airframe
    fill: 0.044
model:
  - loft: [{z: 1.2, size: 2.76, cut: 0.54}, {z: 1.8, size: 2.76, cut: 0.54}]
    material: machinery
  - loft: [{z: -3, size: 3, cut: 0.6}, {z: 1.38, size: 3, cut: 0.6}]
    bevel: 0.06
    material: hull-plate
  - loft: [{z: 1.62, size: 3, cut: 0.6}, {z: 3, size: 3, cut: 0.6}]
    bevel: 0.06
    material: airframe
  - {box: [0.72, 0.09, 3.9], at: [1.2, 1.2, -0.81], rotate: [0, 0, -45], twin: x, material: airframe}
  - {box: [0.6, 0.09, 3.3], at: [1.2, -1.2, -0.81], rotate: [0, 0, 45], twin: x, material: armour-plate}
  - {box: [0.06, 0.42, 2.4], at: [1.5, 0, -0.9], twin: x, material: armour-plate}
  - {box: [0.072, 0.075, 0.6], at: [1.5, 0, -1.62], twin: x, material: window}
  - {box: [0.78, 0.048, 0.12], at: [0, 1.5, 0], repeat: {count: 4, step: [0, 0, 0.27]}, material: machinery}
