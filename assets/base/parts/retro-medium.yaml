name: Medium retro
description: A braking engine that caps the front of a 2 m hull or nacelle.
category: engines
solids:
  - loft: [{z: -2, size: 1.52, cut: 0.44}, {z: -1, size: 2, cut: 0.4}, {z: 0, size: 2, cut: 0.4}]
    material: airframe
    fill: 0.1
model:
  - loft: [{z: -1.6, size: 1.72, cut: 0.44}, {z: -1, size: 2, cut: 0.4}, {z: 0, size: 2, cut: 0.4}]
    bevel: 0.04
    material: airframe
  - {box: [2.04, 0.28, 0.6], at: [0, 0, -0.52], material: armour-plate}
  - {cylinder: {radius: 0.6, length: 0.12}, sides: 8, at: [0, 0, -1.64], material: vernier-glow}
  - loft: [{z: -1.58, y: 0.7, size: [0.66, 0.2]}, {z: -2, y: 0.68, size: [0.56, 0.06]}]
    around: 8
    material: nozzle-alloy
thrusters:
  - {at: [0, 0, -1.9], force: [0, 0, 400000]}
