name: Large strut
description: A light girder, 6 m long, to hold thrusters or engines far out.
category: hull
solids:
  - {box: [1.5, 6, 1.5], at: [0, 3, 0], material: airframe, fill: 0.035}
model:
  - {box: [1.5, 0.24, 1.5], at: [0, 0.12, 0], repeat: {count: 2, step: [0, 5.76, 0]}, material: airframe}
  - {box: [0.24, 5.55, 0.24], at: [0.615, 3, 0.615], twin: xz, material: hull-plate}
  - {box: [0.135, 2.19, 0.135], at: [0.615, 1.155, 0], rotate: [34, 0, 0], repeat: {count: 3, step: [0, 1.845, 0]}, twin: x, material: armour-plate}
  - {box: [0.135, 2.19, 0.135], at: [0, 1.155, 0.615], rotate: [0, 0, 34], repeat: {count: 3, step: [0, 1.845, 0]}, twin: z, material: armour-plate}
  - {box: [0.39, 5.55, 0.39], at: [0, 3, 0], material: machinery}
