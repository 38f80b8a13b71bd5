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
  - loft: [{z: -38, x: 11, size: [23, 31], cut: 5.2}, {z: -24, x: 11, size: [23, 31], cut: 5.2}]
    bevel: 0.4
    material: hull-plate
  - loft: [{z: 38, x: 11, size: [22.8, 30.8], cut: 5.2}, {z: 40, x: 11, size: [22.8, 30.8], cut: 5.2}]
    repeat: {count: 4, step: [0, 0, 5]}
    material: armour-plate
  - {box: [1, 9, 52], at: [22, 0, 7], material: machinery}
  - {box: &port [0.2, 0.6, 1.2], at: [22.55, 2.4, -16], repeat: {count: 16, step: [0, 0, 3]}, material: window}
  - {box: *port, at: [22.55, 0, -10], repeat: {count: 7, step: [0, 0, 6]}, material: window, color: "#bfe4ff"}
  - {box: *port, at: [22.55, -2.4, -16], repeat: {count: 6, step: [0, 0, 3]}, material: window}
  - {box: [9, 30.6, 40], at: [11, 0, 7], material: machinery}
  - {box: [7, 30.8, 0.4], at: [11, 0, -10], repeat: {count: 12, step: [0, 0, 3.1]}, material: radiator-glow}
  - {cylinder: {radius: 10, length: 8}, at: [11, 0, 62], material: nozzle-alloy}
  - {cylinder: {radius: 8, length: 1}, at: [11, 0, 66.2], material: engine-glow}
  - {box: [0.5, 11, 1.6], at: [6.5, 0, 66.2], repeat: {count: 4, step: [3, 0, 0]}, material: machinery}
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
