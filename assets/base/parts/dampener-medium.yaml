name: Medium dampener
description: Makes a ship of about 13 tonnes go where it points.
category: systems
solids:
  - {box: [1, 0.4, 1.25], at: [0, 0.2, 0], material: airframe, fill: 0.29}
model:
  - {box: [1, 0.18, 1.25], at: [0, 0.09, 0], bevel: 0.06, material: armour-plate}
  - {cylinder: {radius: 0.112, length: 1}, sides: 8, at: [0.22, 0.224, 0], twin: x, material: lamp-cyan, glow: 1.2}
  - loft: [{z: -0.05, size: [0.92, 0.4], cut: 0.12}, {z: 0.05, size: [0.92, 0.4], cut: 0.12}]
    at: [0, 0.2, -0.469]
    repeat: {count: 4, step: [0, 0, 0.312]}
    material: machinery
dampener: {drag: 15500, spin_drag: 26000}
