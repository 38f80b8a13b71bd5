name: Small engine
description: A main engine for the back of a 1 m hull. Line it up with the centre of mass.
category: engines
solids:
  - loft: [{z: 0, size: 1, cut: 0.2}, {z: 1.5, size: 1, cut: 0.2}]
    material: airframe
    fill: 0.105
collision:
  - loft: [{z: 0, size: 1, cut: 0.2}, {z: 0.75, size: 1, cut: 0.2}, {z: 1.5, size: 0.86, cut: 0.25}]
model:
  - loft: [{z: 0, size: 1, cut: 0.2}, {z: 0.75, size: 1, cut: 0.2}]
    bevel: 0.03
    material: armour-plate
  - {box: [0.44, 0.03, 0.525], at: [0, 0.495, 0.375], around: 4, material: airframe}
  - {box: [0.05, 0.02, 0.413], at: [0.4, 0.4, 0.375], rotate: [0, 0, -45], around: 4, material: radiator-glow}
  - {cylinder: {radius: 0.38, length: 0.2}, at: [0, 0, 0.85], material: machinery}
  - {cylinder: {radius: 0.34, length: 0.16}, at: [0, 0, 1.03], material: engine-glow}
  - loft:
      - {z: 0.83, y: 0.4, size: [0.2, 0.06]}
      - {z: 1.05, y: 0.44, size: [0.225, 0.05]}
      - {z: 1.5, y: 0.4, size: [0.18, 0.02]}
    around: 12
    material: nozzle-alloy
thrusters:
  - {at: [0, 0, 1.4], force: [0, 0, -95000]}
