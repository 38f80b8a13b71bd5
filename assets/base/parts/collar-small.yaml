name: Small jet collar
description: A piece of 1 m hull with a jet in each side. It cannot roll a ship.
category: thrusters
solids:
  - loft: [{z: -0.25, size: 1, cut: 0.2}, {z: 0.25, size: 1, cut: 0.2}]
    material: airframe
    fill: 0.1
model:
  - loft: [{z: -0.24, size: 0.88, cut: 0.15}, {z: 0.24, size: 0.88, cut: 0.15}]
    material: hull-plate
  - points: [[0.2, 0.5, -0.25], [0.3, 0.5, -0.25], [0.5, 0.3, -0.25], [0.5, 0.2, -0.25], [0.2, 0.2, -0.25], [0.2, 0.5, 0.25], [0.3, 0.5, 0.25], [0.5, 0.3, 0.25], [0.5, 0.2, 0.25], [0.2, 0.2, 0.25]]
    around: 4
    material: armour-plate
  - {cylinder: {radius: 0.12, end_radius: 0.17, length: 0.09}, <<: &outward {rotate: [-90, 0, 0], sides: 8, around: 4}, at: [0, 0.475, 0], material: nozzle-alloy}
  - {cylinder: {radius: 0.12, length: 0.02}, <<: *outward, at: [0, 0.52, 0], material: vernier-glow}
thrusters:
  - {at: [0, 0.53, 0], force: [0, -24000, 0]}
  - {at: [0, -0.53, 0], force: [0, 24000, 0]}
  - {at: [0.53, 0, 0], force: [-24000, 0, 0]}
  - {at: [-0.53, 0, 0], force: [24000, 0, 0]}
