name: Medium hold
description: A length of 2 m hull with room for cargo. Keep it near the centre of mass.
category: holds
hold: 4000
solids:
  - loft: [{z: -1.75, size: 2, cut: 0.4}, {z: 1.75, size: 2, cut: 0.4}]
    material: airframe
    fill: 0.095
model:
  - loft: [{z: -1.55, size: 1.88, cut: 0.4}, {z: 1.55, size: 1.88, cut: 0.4}]
    material: airframe
  - loft: [{z: 1.43, size: 2, cut: 0.4}, {z: 1.75, size: 2, cut: 0.4}]
    twin: z
    bevel: 0.04
    material: armour-plate
  - {box: [1, 0.08, 1.27], at: [0, 0.96, 0.675], around: 4, twin: z, material: hull-plate}
  - {box: [0.5, 0.08, 0.1], at: [0.77, 0.77, -0.945], rotate: [0, 0, -45], repeat: {count: 4, step: [0, 0, 0.63]}, around: 4, material: machinery}
  - {box: [2.024, 0.32, 0.06], at: [0, 0, 1.59], twin: z, material: lamp-amber, glow: 1}
