name: Medium jet collar
description: A piece of 2 m hull with a jet in each side. It cannot roll a ship.
category: thrusters
solids:
  - loft: [{z: -0.5, size: 2, cut: 0.4}, {z: 0.5, size: 2, cut: 0.4}]
    material: airframe
    fill: 0.1
model:
  - loft: [{z: -0.48, size: 1.76, cut: 0.3}, {z: 0.48, size: 1.76, cut: 0.3}]
    material: hull-plate
  - points: [[0.4, 1, -0.5], [0.6, 1, -0.5], [1, 0.6, -0.5], [1, 0.4, -0.5], [0.4, 0.4, -0.5], [0.4, 1, 0.5], [0.6, 1, 0.5], [1, 0.6, 0.5], [1, 0.4, 0.5], [0.4, 0.4, 0.5]]
    around: 4
    material: armour-plate
  - {cylinder: {radius: 0.24, end_radius: 0.34, length: 0.18}, <<: &outward {rotate: [-90, 0, 0], sides: 8, around: 4}, at: [0, 0.95, 0], material: nozzle-alloy}
  - {cylinder: {radius: 0.24, length: 0.02}, <<: *outward, at: [0, 1.04, 0], material: vernier-glow}
thrusters:
  - {at: [0, 1.06, 0], force: [0, -130000, 0]}
  - {at: [0, -1.06, 0], force: [0, 130000, 0]}
  - {at: [1.06, 0, 0], force: [-130000, 0, 0]}
  - {at: [-1.06, 0, 0], force: [130000, 0, 0]}
