name: Small hold
description: A length of 1 m hull with room for cargo. Keep it near the centre of mass.
category: holds
hold: 580
solids:
  - loft: [{z: -1, size: 1, cut: 0.2}, {z: 1, size: 1, cut: 0.2}]
    material: airframe
    fill: 0.095
model:
  - loft: [{z: -0.9, size: 0.94, cut: 0.2}, {z: 0.9, size: 0.94, cut: 0.2}]
    material: airframe
  - loft: [{z: 0.84, size: 1, cut: 0.2}, {z: 1, size: 1, cut: 0.2}]
    twin: z
    bevel: 0.02
    material: armour-plate
  - {box: [0.5, 0.04, 0.76], at: [0, 0.48, 0.4], around: 4, twin: z, material: hull-plate}
  - {box: [0.25, 0.04, 0.05], at: [0.385, 0.385, -0.54], rotate: [0, 0, -45], repeat: {count: 4, step: [0, 0, 0.36]}, around: 4, material: machinery}
  - {box: [1.012, 0.16, 0.03], at: [0, 0, 0.92], twin: z, material: lamp-amber, glow: 1}
