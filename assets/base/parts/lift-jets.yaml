name: Lift jets
description: Two jets that push toward the flat underside.
category: thrusters
solids:
  - {box: [2, 0.3, 0.8], at: [0, 0.15, 0], material: airframe, fill: 0.15}
model:
  - {box: [2, 0.2, 0.8], at: [0, 0.06, 0], bevel: 0.06, material: machinery}
  - cylinder: {radius: 0.2, end_radius: 0.28, length: 0.18}
    <<: &upward {rotate: [-90, 0, 0], sides: 8, twin: x}
    at: [0.68, 0.23, 0]
    material: nozzle-alloy
  - {cylinder: {radius: 0.19, length: 0.02}, <<: *upward, at: [0.68, 0.32, 0], material: vernier-glow}
thrusters:
  - {at: [0.68, 0.33, 0], force: [0, -115000, 0]}
  - {at: [-0.68, 0.33, 0], force: [0, -115000, 0]}
