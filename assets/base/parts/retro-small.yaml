name: Small retro
description: A braking engine that caps the front of a 1 m hull or nacelle.
category: engines
solids:
  - loft: [{z: -1, size: 0.76, cut: 0.22}, {z: -0.5, size: 1, cut: 0.2}, {z: 0, size: 1, cut: 0.2}]
    material: airframe
    fill: 0.1
model:
  - loft: [{z: -0.8, size: 0.86, cut: 0.22}, {z: -0.5, size: 1, cut: 0.2}, {z: 0, size: 1, cut: 0.2}]
    bevel: 0.02
    material: airframe
  - {box: [1.02, 0.14, 0.3], at: [0, 0, -0.26], material: armour-plate}
  - {cylinder: {radius: 0.3, length: 0.06}, sides: 8, at: [0, 0, -0.82], material: vernier-glow}
  - loft: [{z: -0.79, y: 0.35, size: [0.33, 0.1]}, {z: -1, y: 0.34, size: [0.28, 0.03]}]
    around: 8
    material: nozzle-alloy
thrusters:
  - {at: [0, 0, -0.95], force: [0, 0, 70000]}
