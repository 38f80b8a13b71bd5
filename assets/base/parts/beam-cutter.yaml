name: Cutting beam
description: For rock and wrecks. It is weaker than a beam projector, but never overheats. It needs a reactor.
category: weapons
solids:
  - {box: [0.75, 0.5, 1.5], at: [0, 0.25, 0], material: airframe, fill: 0.26}
model:
  - {box: [0.75, 0.5, 1.5], at: [0, 0.25, 0], bevel: 0.1, material: airframe}
  - {box: [0.78, 0.06, 0.9], at: [0, 0.19, 0.1], repeat: {count: 2, step: [0, 0.12, 0]}, material: machinery}
  - {cylinder: {radius: 0.14, end_radius: 0.22, length: 0.7}, sides: 8, at: [0, 0.25, -1.1], material: machinery}
  - {cylinder: {radius: 0.03, end_radius: 0.1, length: 0.6}, sides: 6, at: [0, 0.25, -1.75], material: lamp-amber, glow: 1.5}
  - loft: [{z: -2.3, x: 0.14, y: 0.25, size: [0.03, 0.06]}, {z: -1.5, x: 0.32, y: 0.25, size: [0.12, 0.2]}, {z: -0.7, x: 0.3, y: 0.25, size: [0.12, 0.24]}]
    twin: x
    material: armour-plate
guns:
  - {kind: beam, at: [0, 0.25, -2.1], range: 400, damage: 19, gimbal: 8, energy: 1.35e6, heat: 0.16, cooling: 0.17}
