name: Missile rack
description: Holds four missiles, and throws each clear of the face that it stands on.
category: weapons
solids:
  - {box: [1, 0.75, 2], at: [0, 0.375, 0], material: airframe, fill: 0.05}
model:
  - {box: [1, 0.75, 1.9], at: [0, 0.375, 0.05], bevel: 0.1, material: armour-plate}
  - {box: [1.03, 0.4, 0.5], at: [0, 0.375, 0.4], material: airframe}
  - {box: [0.3, 0.03, 1.5], at: [0.2, 0.75, 0.05], twin: x, material: hull-plate}
  - {cylinder: {radius: 0.03, end_radius: 0.12, length: 0.24}, sides: 8, at: [0.21, 0.235, -1], repeat: {count: 2, step: [0, 0.28, 0]}, twin: x, color: "#c8402e", surface: plain}
missiles: {count: 4, mass: 60, at: [0, 0.5, 0], velocity: [0, 14, 0]}
