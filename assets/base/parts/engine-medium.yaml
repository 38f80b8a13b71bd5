name: Medium engine
description: A main engine for the back of a 2 m hull. Line it up with the centre of mass.
category: engines
solids:
  - loft: [{z: 0, size: 2, cut: 0.4}, {z: 2.5, size: 2, cut: 0.4}]
    material: airframe
    fill: 0.07
collision:
  - loft: [{z: 0, size: 2, cut: 0.4}, {z: 1.25, size: 2, cut: 0.4}, {z: 2.5, size: 1.72, cut: 0.5}]
model:
  - loft: [{z: 0, size: 2, cut: 0.4}, {z: 1.25, size: 2, cut: 0.4}]
    bevel: 0.06
    material: armour-plate
  - {box: [0.88, 0.06, 0.875], at: [0, 0.99, 0.625], around: 4, material: airframe}
  - {box: [0.1, 0.04, 0.688], at: [0.8, 0.8, 0.625], rotate: [0, 0, -45], around: 4, material: radiator-glow}
  - {cylinder: {radius: 0.76, length: 0.4}, at: [0, 0, 1.45], material: machinery}
  - {cylinder: {radius: 0.68, length: 0.32}, at: [0, 0, 1.81], material: engine-glow}
  - loft:
      - {z: 1.41, y: 0.8, size: [0.4, 0.12]}
      - {z: 1.85, y: 0.88, size: [0.45, 0.1]}
      - {z: 2.5, y: 0.8, size: [0.36, 0.04]}
    around: 12
    material: nozzle-alloy
thrusters:
  - {at: [0, 0, 2.4], force: [0, 0, -380000]}
