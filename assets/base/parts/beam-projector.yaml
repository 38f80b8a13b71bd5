name: Beam projector
description: Burns whatever it touches at once, at short range, on a reactor's power.
category: weapons
solids:
  - {box: [0.6, 0.45, 1.5], at: [0, 0.225, 0], material: airframe, fill: 0.25}
model:
  - loft:
      - {z: -1.1, y: 0.27, size: [0.36, 0.3], cut: 0.08}
      - {z: -0.6, y: 0.225, size: [0.6, 0.45], cut: 0.1}
      - {z: 0.75, y: 0.225, size: [0.6, 0.45], cut: 0.1}
    material: armour-plate
  - {cylinder: {radius: 0.09, length: 1.7}, sides: 8, at: [0, 0.27, -1.9], material: lamp-cyan, glow: 1.5}
  - {cylinder: {radius: 0.16, length: 0.16}, sides: 8, at: [0, 0.27, -2.7], repeat: {count: 4, step: [0, 0, 0.42]}, material: machinery}
guns:
  - {kind: beam, at: [0, 0.27, -2.85], range: 500, damage: 36, gimbal: 3, energy: 3.6e6, heat: 0.26, cooling: 0.17}
