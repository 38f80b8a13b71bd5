name: Missile body
solids:
  - {cylinder: {radius: 0.14, length: 1.8}, sides: 8, material: airframe, fill: 0.1834}
collision:
  - {box: [0.7, 0.7, 2]}
model:
  - {cylinder: {radius: 0.14, length: 1.45}, sides: 8, at: [0, 0, 0.175], material: airframe}
  - {cylinder: {radius: 0.03, end_radius: 0.14, length: 0.45}, sides: 8, at: [0, 0, -0.775], material: lamp-red, glow: 1.5}
  - points: [[0.01, 0.13, 0.35], [-0.01, 0.13, 0.35], [0.01, 0.13, 0.9], [-0.01, 0.13, 0.9], [0, 0.35, 0.7], [0, 0.35, 0.9]]
    around: 4
    material: armour-plate
  - {cylinder: {radius: 0.1, length: 0.04}, sides: 8, at: [0, 0, 0.92], material: engine-glow}
thrusters:
  - {at: [0, 0, 0.95], force: [0, 0, -6600]}
  - {at: [0.15, 0.05, -0.3], force: [-1350, 0, 0]}
  - {at: [-0.15, 0.05, -0.3], force: [1350, 0, 0]}
  - {at: [0, 0.15, -0.3], force: [0, -1350, 0]}
  - {at: [0, -0.15, -0.3], force: [0, 1350, 0]}
  - {at: [0.15, -0.05, 0.3], force: [-1350, 0, 0]}
  - {at: [-0.15, -0.05, 0.3], force: [1350, 0, 0]}
  - {at: [0.05, 0.15, 0.3], force: [0, -675, 0]}
  - {at: [-0.05, 0.15, 0.3], force: [0, -675, 0]}
  - {at: [0.05, -0.15, 0.3], force: [0, 675, 0]}
  - {at: [-0.05, -0.15, 0.3], force: [0, 675, 0]}
