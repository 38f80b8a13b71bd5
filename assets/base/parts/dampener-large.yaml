name: Large dampener
description: Makes a ship of about 70 tonnes go where it points.
category: systems
solids:
  - {box: [1.75, 0.75, 2], at: [0, 0.375, 0], material: airframe, fill: 0.29}
model:
  - {box: [1.75, 0.338, 2], at: [0, 0.169, 0], bevel: 0.105, material: armour-plate}
  - {cylinder: {radius: 0.21, length: 1.6}, sides: 8, at: [0.385, 0.42, 0], twin: x, material: lamp-cyan, glow: 1.2}
  - loft: [{z: -0.088, size: [1.61, 0.75], cut: 0.225}, {z: 0.088, size: [1.61, 0.75], cut: 0.225}]
    at: [0, 0.375, -0.75]
    repeat: {count: 4, step: [0, 0, 0.5]}
    material: machinery
dampener: {drag: 83000, spin_drag: 600000}
