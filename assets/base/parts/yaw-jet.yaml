name: Yaw jet
description: A side jet for the end of a hull, where its lever can hold a ship straight on one engine. It stands on its flat left face.
category: spares
solids:
  - {box: [0.3, 0.4, 0.6], at: [0.15, 0, 0], material: airframe, fill: 0.3}
model:
  - {box: [0.5, 0.4, 0.6], at: [-0.05, 0, 0], bevel: 0.05, material: machinery}
  - cylinder: {radius: 0.14, end_radius: 0.2, length: 0.16}
    <<: &outward {rotate: [0, 90, 0], sides: 8}
    at: [0.26, 0, 0]
    material: nozzle-alloy
  - {cylinder: {radius: 0.13, length: 0.02}, <<: *outward, at: [0.34, 0, 0], material: vernier-glow}
thrusters:
  - {at: [0.35, 0, 0], force: [-90000, 0, 0]}
