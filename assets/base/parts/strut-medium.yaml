name: Medium strut
description: A light girder, 4 m long, to hold thrusters or engines far out.
category: hull
solids:
  - {box: [1, 4, 1], at: [0, 2, 0], material: airframe, fill: 0.035}
model:
  - {box: [1, 0.16, 1], at: [0, 0.08, 0], repeat: {count: 2, step: [0, 3.84, 0]}, material: airframe}
  - {box: [0.16, 3.7, 0.16], at: [0.41, 2, 0.41], twin: xz, material: hull-plate}
  - {box: [0.09, 1.46, 0.09], at: [0.41, 0.77, 0], rotate: [34, 0, 0], repeat: {count: 3, step: [0, 1.23, 0]}, twin: x, material: armour-plate}
  - {box: [0.09, 1.46, 0.09], at: [0, 0.77, 0.41], rotate: [0, 0, 34], repeat: {count: 3, step: [0, 1.23, 0]}, twin: z, material: armour-plate}
  - {box: [0.26, 3.7, 0.26], at: [0, 2, 0], material: machinery}
