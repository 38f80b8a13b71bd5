name: Shoulder with braking jet
description: Joins the interceptor's right wing to its fuselage.
category: spares
solids:
  - loft: &body
      - {z: -2.2, size: [0.8, 0.7], cut: 0.2}
      - {z: -1.3, size: [1.1, 1], cut: 0.25}
      - {z: 1.9, size: [1.1, 1], cut: 0.25}
      - {z: 2.5, x: -0.1, size: [0.7, 0.5], cut: 0.15}
    material: airframe
    fill: 0.046
model:
  - {loft: *body, bevel: 0.04, material: airframe}
  - {cylinder: {radius: 0.3, end_radius: 0.24, length: 0.25}, at: [0, 0, -2.3], material: nozzle-alloy}
  - {cylinder: {radius: 0.21, length: 0.02}, at: [0, 0, -2.43], material: vernier-glow}
  - {box: [0.44, 0.05, 1], at: [0, 0.51, -0.6], bevel: 0.02, material: armour-plate}
  - {box: [0.4, 0.1, 0.04], at: [-0.1, 0, 2.51], material: radiator-glow}
thrusters:
  - {at: [0, 0, -2.44], force: [0, 0, 78000]}
