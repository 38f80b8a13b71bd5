name: Small strut
description: A light girder, 2 m long, to hold thrusters or engines far out.
category: hull
solids:
  - {box: [0.5, 2, 0.5], at: [0, 1, 0], material: airframe, fill: 0.035}
model:
  - {box: [0.5, 0.08, 0.5], at: [0, 0.04, 0], repeat: {count: 2, step: [0, 1.92, 0]}, material: airframe}
  - {box: [0.08, 1.85, 0.08], at: [0.205, 1, 0.205], twin: xz, material: hull-plate}
  - {box: [0.045, 0.73, 0.045], at: [0.205, 0.385, 0], rotate: [34, 0, 0], repeat: {count: 3, step: [0, 0.615, 0]}, twin: x, material: armour-plate}
  - {box: [0.045, 0.73, 0.045], at: [0, 0.385, 0.205], rotate: [0, 0, 34], repeat: {count: 3, step: [0, 0.615, 0]}, twin: z, material: armour-plate}
  - {box: [0.13, 1.85, 0.13], at: [0, 1, 0], material: machinery}
