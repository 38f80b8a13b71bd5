name: Nose thruster collar
description: Four jets between the interceptor's cockpit and its nose.
category: spares
solids:
  - loft: &body
      - {z: -0.3, size: [1.2, 0.86], cut: [0.32, 0.26]}
      - {z: 0.3, size: [1.3, 0.94], cut: [0.34, 0.28]}
    material: airframe
    fill: 0.2
model:
  - {loft: *body, material: armour-plate}
  - cylinder: &bell {radius: 0.12, end_radius: 0.17, length: 0.16}
    <<: &vertical {rotate: [-90, 0, 0], twin: y, sides: 8}
    at: [0, 0.41, 0]
    material: nozzle-alloy
  - {cylinder: &throat {radius: 0.11, length: 0.02}, <<: *vertical, at: [0, 0.49, 0], material: vernier-glow}
  - cylinder: *bell
    <<: &sideways {rotate: [0, 90, 0], twin: x, sides: 8}
    at: [0.67, 0, 0]
    material: nozzle-alloy
  - {cylinder: *throat, <<: *sideways, at: [0.75, 0, 0], material: vernier-glow}
thrusters:
  - {at: [0, 0.59, 0], force: [0, -52000, 0]}
  - {at: [0, -0.59, 0], force: [0, 52000, 0]}
  - {at: [0.76, 0, 0], force: [-52000, 0, 0]}
  - {at: [-0.76, 0, 0], force: [52000, 0, 0]}
