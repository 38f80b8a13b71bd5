name: Heavy dampener
description: Makes a ship of about 27 tonnes go where it points.
category: systems
solids:
  - {box: [1.2, 0.5, 1.6], at: [0, 0.25, 0], material: airframe, fill: 0.3}
model:
  - {box: [1.2, 0.26, 1.6], at: [0, 0.1, 0], bevel: 0.07, material: armour-plate}
  - {cylinder: {radius: 0.17, length: 1.3}, sides: 8, at: [0.26, 0.28, 0], twin: x, material: lamp-cyan, glow: 1.5}
  - loft:
      - {z: -0.1, size: [1.1, 0.5], cut: 0.15}
      - {z: 0.1, size: [1.1, 0.5], cut: 0.15}
    at: [0, 0.27, -0.6]
    repeat: {count: 3, step: [0, 0, 0.6]}
    material: machinery
dampener: {drag: 32000, spin_drag: 83000}
