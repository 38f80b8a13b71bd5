name: Carrier engine
description: A drive, a braking jet and side jets at both ends, for the right side of a carrier.
solids:
  - loft: &body
      - {z: -66, x: 6, size: [12, 14], cut: 2}
      - {z: -40, x: 11, size: [22, 30], cut: 5}
      - {z: 58, x: 11, size: [22, 30], cut: 5}
    material: airframe
    fill: 0.002
model:
  - {loft: *body, bevel: 0.5, material: airframe}
  - {box: [1, 12, 60], at: [22.2, 0, 6], material: armour-plate}
  - {box: [0.4, 0.8, 3], at: [22.8, 2, -18], repeat: {count: 9, step: [0, 0, 6]}, material: lamp-white}
  - {cylinder: {radius: 10, length: 8}, at: [11, 0, 62], material: machinery}
  - {cylinder: {radius: 8, length: 1}, at: [11, 0, 66.2], material: engine-glow}
  - {cylinder: {radius: 4, length: 0.4}, at: [6, 0, -66.1], material: vernier-glow}
thrusters:
  - {at: [11, 0, 67], force: [0, 0, -6.0e6]}
  - {at: [6, 0, -66.5], force: [0, 0, 4.0e6]}
  - {at: [22, 0, -36], force: [-3.0e6, 0, 0]}
  - {at: [22, 0, 50], force: [-3.0e6, 0, 0]}
  - {at: [11, 15, -36], force: [0, -1.5e6, 0]}
  - {at: [11, 15, 50], force: [0, -1.5e6, 0]}
  - {at: [11, -15, -36], force: [0, 1.5e6, 0]}
  - {at: [11, -15, 50], force: [0, 1.5e6, 0]}
