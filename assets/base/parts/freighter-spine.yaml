name: Cargo spine
description: The freighter's girder, with room for a cargo pod on each side.
category: spares
solids:
  - {box: [2.8, 2.8, 6], material: airframe, fill: 0.04}
model:
  - {box: [1.7, 1.7, 6], material: machinery}
  - {box: [0.35, 0.35, 6], at: [1.22, 1.22, 0], twin: xy, material: hull-plate}
  - {box: [2.7, 2.7, 0.3], at: [0, 0, 2.7], twin: z, material: armour-plate}
  - {box: [0.2, 0.2, 3.3], at: [0, 1.22, 1.3], rotate: [0, 43, 0], twin: yz, material: hull-plate}
  - {box: [0.14, 0.14, 0.14], at: [1.38, 1.38, 0], twin: xy, material: lamp-amber, glow: 1.5}
