name: Flat engine
description: Two nozzles in a housing 2 m wide and 1 m tall.
category: engines
solids:
  - {box: [2, 1, 1.5], at: [0, 0, 0.75], material: airframe, fill: 0.11}
model:
  - loft: [{z: 0, size: [2, 1], cut: 0.2}, {z: 0.9, size: [2, 1], cut: 0.2}]
    bevel: 0.04
    material: armour-plate
  - {box: [1.3, 1.03, 0.56], at: [0, 0, 0.45], material: airframe}
  - {box: [0.72, 0.5, 0.2], at: [0.45, 0, 1], twin: x, material: engine-glow}
  - {box: [0.1, 0.7, 0.5], at: [-0.87, 0, 1.12], repeat: {count: 3, step: [0.87, 0, 0]}, material: machinery}
  - loft: [{z: 0.88, x: 0.43, y: 0.38, size: [0.8, 0.16]}, {z: 1.5, x: 0.43, y: 0.32, size: [0.7, 0.03]}]
    twin: xy
    material: nozzle-alloy
thrusters:
  - {at: [0.45, 0, 1.4], force: [0, 0, -105000]}
  - {at: [-0.45, 0, 1.4], force: [0, 0, -105000]}
