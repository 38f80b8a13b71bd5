name: Large engine
description: A main engine for the back of a 3 m hull. Line it up with the centre of mass.
category: engines
solids:
  - loft: [{z: 0, size: 3, cut: 0.6}, {z: 3.5, size: 3, cut: 0.6}]
    material: airframe
    fill: 0.085
collision:
  - loft: [{z: 0, size: 3, cut: 0.6}, {z: 1.75, size: 3, cut: 0.6}, {z: 3.5, size: 2.58, cut: 0.75}]
model:
  - loft: [{z: 0, size: 3, cut: 0.6}, {z: 1.75, size: 3, cut: 0.6}]
    bevel: 0.09
    material: armour-plate
  - {box: [1.32, 0.09, 1.225], at: [0, 1.485, 0.875], around: 4, material: airframe}
  - {box: [0.15, 0.06, 0.963], at: [1.2, 1.2, 0.875], rotate: [0, 0, -45], around: 4, material: radiator-glow}
  - {cylinder: {radius: 1.14, length: 0.6}, at: [0, 0, 2.05], material: machinery}
  - {cylinder: {radius: 1.02, length: 0.48}, at: [0, 0, 2.59], material: engine-glow}
  - loft:
      - {z: 1.99, y: 1.2, size: [0.6, 0.18]}
      - {z: 2.65, y: 1.32, size: [0.675, 0.15]}
      - {z: 3.5, y: 1.2, size: [0.54, 0.06]}
    around: 12
    material: nozzle-alloy
thrusters:
  - {at: [0, 0, 3.4], force: [0, 0, -1300000]}
