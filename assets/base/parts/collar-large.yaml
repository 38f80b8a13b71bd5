name: Large jet collar
description: A piece of 3 m hull with a jet in each side. It cannot roll a ship.
category: thrusters
solids:
  - loft: [{z: -0.75, size: 3, cut: 0.6}, {z: 0.75, size: 3, cut: 0.6}]
    material: airframe
    fill: 0.1
model:
  - loft: [{z: -0.72, size: 2.64, cut: 0.45}, {z: 0.72, size: 2.64, cut: 0.45}]
    material: hull-plate
  - points: [[0.6, 1.5, -0.75], [0.9, 1.5, -0.75], [1.5, 0.9, -0.75], [1.5, 0.6, -0.75], [0.6, 0.6, -0.75], [0.6, 1.5, 0.75], [0.9, 1.5, 0.75], [1.5, 0.9, 0.75], [1.5, 0.6, 0.75], [0.6, 0.6, 0.75]]
    around: 4
    material: armour-plate
  - {cylinder: {radius: 0.36, end_radius: 0.51, length: 0.27}, <<: &outward {rotate: [-90, 0, 0], sides: 8, around: 4}, at: [0, 1.425, 0], material: nozzle-alloy}
  - {cylinder: {radius: 0.36, length: 0.02}, <<: *outward, at: [0, 1.56, 0], material: vernier-glow}
thrusters:
  - {at: [0, 1.59, 0], force: [0, -420000, 0]}
  - {at: [0, -1.59, 0], force: [0, 420000, 0]}
  - {at: [1.59, 0, 0], force: [-420000, 0, 0]}
  - {at: [-1.59, 0, 0], force: [420000, 0, 0]}
