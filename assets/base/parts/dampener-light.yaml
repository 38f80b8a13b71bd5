name: Light dampener
description: Makes a ship of about 8 tonnes go where it points.
category: systems
solids:
  - {box: [0.7, 0.3, 1.4], at: [0, 0.15, 0], material: airframe, fill: 0.3}
model:
  - {box: [0.7, 0.16, 1.4], at: [0, 0.06, 0], bevel: 0.05, material: armour-plate}
  - {cylinder: {radius: 0.15, length: 1.1}, sides: 8, at: [0, 0.15, 0], material: lamp-cyan, glow: 1.5}
  - cylinder: {radius: 0.22, length: 0.16}
    sides: 8
    at: [0, 0.12, -0.54]
    repeat: {count: 4, step: [0, 0, 0.36]}
    material: machinery
dampener: {drag: 9300, spin_drag: 14000}
