name: Large jet
description: One thruster, which pushes toward the face that it stands on.
category: thrusters
solids:
  - {box: [1.5, 0.75, 1.5], at: [0, 0.375, 0], material: airframe, fill: 0.16}
model:
  - {box: [1.5, 0.27, 1.5], at: [0, 0.135, 0], bevel: 0.09, material: airframe}
  - {cylinder: {radius: 0.6, length: 0.12}, <<: &upward {rotate: [-90, 0, 0], sides: 8}, at: [0, 0.315, 0], material: machinery}
  - {cylinder: {radius: 0.36, end_radius: 0.54, length: 0.375}, <<: *upward, at: [0, 0.547, 0], material: nozzle-alloy}
  - {cylinder: {radius: 0.405, length: 0.02}, <<: *upward, at: [0, 0.735, 0], material: vernier-glow}
thrusters:
  - {at: [0, 0.78, 0], force: [0, -600000, 0]}
