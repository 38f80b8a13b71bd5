name: Small jet
description: One thruster, which pushes toward the face that it stands on.
category: thrusters
solids:
  - {box: [0.5, 0.25, 0.5], at: [0, 0.125, 0], material: airframe, fill: 0.16}
model:
  - {box: [0.5, 0.09, 0.5], at: [0, 0.045, 0], bevel: 0.03, material: airframe}
  - {cylinder: {radius: 0.2, length: 0.04}, <<: &upward {rotate: [-90, 0, 0], sides: 8}, at: [0, 0.105, 0], material: machinery}
  - {cylinder: {radius: 0.12, end_radius: 0.18, length: 0.125}, <<: *upward, at: [0, 0.182, 0], material: nozzle-alloy}
  - {cylinder: {radius: 0.135, length: 0.02}, <<: *upward, at: [0, 0.245, 0], material: vernier-glow}
thrusters:
  - {at: [0, 0.26, 0], force: [0, -30000, 0]}
