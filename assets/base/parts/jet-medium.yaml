name: Medium jet
description: One thruster, which pushes toward the face that it stands on.
category: thrusters
solids:
  - {box: [1, 0.5, 1], at: [0, 0.25, 0], material: airframe, fill: 0.16}
model:
  - {box: [1, 0.18, 1], at: [0, 0.09, 0], bevel: 0.06, material: airframe}
  - {cylinder: {radius: 0.4, length: 0.08}, <<: &upward {rotate: [-90, 0, 0], sides: 8}, at: [0, 0.21, 0], material: machinery}
  - {cylinder: {radius: 0.24, end_radius: 0.36, length: 0.25}, <<: *upward, at: [0, 0.365, 0], material: nozzle-alloy}
  - {cylinder: {radius: 0.27, length: 0.02}, <<: *upward, at: [0, 0.49, 0], material: vernier-glow}
thrusters:
  - {at: [0, 0.52, 0], force: [0, -200000, 0]}
