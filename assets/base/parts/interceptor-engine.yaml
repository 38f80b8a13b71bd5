name: Torch engine
description: The interceptor's engine, 1.5 m across, and the strongest for its mass.
category: engines
solids:
  - {cylinder: {radius: 0.76, length: 2}, sides: 8, at: [0, 0, 1], material: airframe, fill: 0.11}
model:
  - loft:
      - {z: 0, radius: [0.8, 0.66]}
      - {z: 0.35, radius: 0.8}
      - {z: 0.95, radius: 0.78}
    sides: 16
    material: armour-plate
  - {cylinder: {radius: 0.64, length: 0.4}, sides: 16, at: [0, 0, 1.1], material: machinery}
  - {cylinder: {radius: 0.58, length: 0.3}, sides: 16, at: [0, 0, 1.45], material: engine-glow}
  - loft:
      - {z: 1.05, y: 0.72, size: [0.37, 0.1]}
      - {z: 1.45, y: 0.75, size: [0.39, 0.09]}
      - {z: 2, y: 0.66, size: [0.3, 0.03]}
    around: 12
    material: nozzle-alloy
thrusters:
  - {at: [0, 0, 1.9], force: [0, 0, -300000]}
