name: Wing-tip thruster pod
description: Three jets for the end of the interceptor's right wing.
category: spares
solids:
  - loft: &body
      - {z: -2, size: 0.08, cut: 0.02}
      - {z: -0.7, size: 0.6, cut: 0.16}
      - {z: 0.8, size: 0.6, cut: 0.16}
      - {z: 1.15, size: 0.36, cut: 0.1}
    material: airframe
    fill: 0.1
model:
  - {loft: *body, material: armour-plate}
  - cylinder: {radius: 0.13, end_radius: 0.18, length: 0.18}
    <<: &vertical {rotate: [-90, 0, 0], twin: y, sides: 8}
    at: [0, 0.37, 0]
    material: nozzle-alloy
  - {cylinder: {radius: 0.12, length: 0.02}, <<: *vertical, at: [0, 0.46, 0], material: vernier-glow}
  - cylinder: {radius: 0.14, end_radius: 0.22, length: 0.22}
    <<: &outward {rotate: [0, 90, 0], sides: 8}
    at: [0.39, 0, 0]
    material: nozzle-alloy
  - {cylinder: {radius: 0.15, length: 0.02}, <<: *outward, at: [0.5, 0, 0], material: vernier-glow}
thrusters:
  - {at: [0, 0.47, 0], force: [0, -56000, 0]}
  - {at: [0, -0.47, 0], force: [0, 56000, 0]}
  - {at: [0.51, 0, 0], force: [-112000, 0, 0]}
