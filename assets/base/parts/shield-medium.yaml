name: Medium shield dome
description: Stops shots until it is drained, and recharges from a reactor.
category: systems
solids:
  - {box: [0.75, 0.375, 0.75], at: [0, 0.188, 0], material: airframe, fill: 0.16}
model:
  - {box: [0.75, 0.105, 0.75], at: [0, 0.053, 0], bevel: 0.038, material: armour-plate}
  - {cylinder: {radius: 0.33, end_radius: 0.285, length: 0.105}, sides: 8, smooth: false, rotate: [-90, 0, 0], at: [0, 0.158, 0], material: machinery}
  - {sphere: [0.225, 0.165, 0.225], sides: 10, at: [0, 0.195, 0], material: lamp-cyan, glow: 1}
  - loft: [{z: 0.345, y: 0.135, size: [0.105, 0.075]}, {z: 0.27, y: 0.21, size: [0.09, 0.225]}, {z: 0.12, y: 0.352, size: [0.06, 0.045]}]
    twin: z
    material: airframe
shield: {points: 70, energy: 180e3}
