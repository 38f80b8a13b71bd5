name: Large hold
description: A length of 3 m hull with room for cargo. Keep it near the centre of mass.
category: holds
hold: 15000
solids:
  - loft: [{z: -3, size: 3, cut: 0.6}, {z: 3, size: 3, cut: 0.6}]
    material: airframe
    fill: 0.095
model:
  - loft: [{z: -2.7, size: 2.82, cut: 0.6}, {z: 2.7, size: 2.82, cut: 0.6}]
    material: airframe
  - loft: [{z: 2.52, size: 3, cut: 0.6}, {z: 3, size: 3, cut: 0.6}]
    twin: z
    bevel: 0.06
    material: armour-plate
  - {box: [1.5, 0.12, 2.28], at: [0, 1.44, 1.2], around: 4, twin: z, material: hull-plate}
  - {box: [0.75, 0.12, 0.15], at: [1.155, 1.155, -1.62], rotate: [0, 0, -45], repeat: {count: 4, step: [0, 0, 1.08]}, around: 4, material: machinery}
  - {box: [3.036, 0.48, 0.09], at: [0, 0, 2.76], twin: z, material: lamp-amber, glow: 1}
