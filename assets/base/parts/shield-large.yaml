name: Large shield dome
description: Stops shots until it is drained, and recharges from a reactor.
category: systems
solids:
  - {box: [1.5, 0.75, 1.5], at: [0, 0.375, 0], material: airframe, fill: 0.14}
model:
  - {box: [1.5, 0.21, 1.5], at: [0, 0.105, 0], bevel: 0.075, material: armour-plate}
  - {cylinder: {radius: 0.66, end_radius: 0.57, length: 0.21}, sides: 8, smooth: false, rotate: [-90, 0, 0], at: [0, 0.315, 0], material: machinery}
  - {sphere: [0.45, 0.33, 0.45], sides: 10, at: [0, 0.39, 0], material: lamp-cyan, glow: 1}
  - loft: [{z: 0.69, y: 0.27, size: [0.21, 0.15]}, {z: 0.54, y: 0.42, size: [0.18, 0.45]}, {z: 0.24, y: 0.705, size: [0.12, 0.09]}]
    twin: z
    material: airframe
shield: {points: 260, energy: 300e3}
