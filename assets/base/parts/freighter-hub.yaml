name: Thruster hub
description: Four arms of jets that reach out past the cargo.
category: spares
solids:
  - loft: &body
      - {z: -1, size: 3.6, cut: 0.7}
      - {z: 1, size: 3.6, cut: 0.7}
    material: airframe
    fill: 0.06
  - points: &arm [[1.1, 1.8, 0.8], [-1.1, 1.8, 0.8], [1.1, 1.8, -0.8], [-1.1, 1.8, -0.8], [0.95, 3.7, 0.5], [-0.95, 3.7, 0.5], [0.95, 3.7, -0.5], [-0.95, 3.7, -0.5]]
    around: 4
    material: airframe
    fill: 0.06
model:
  - {loft: *body, material: armour-plate}
  - {points: *arm, around: 4, material: armour-plate}
  - cylinder: {radius: 0.26, end_radius: 0.4, length: 0.45}
    <<: &outward {rotate: [-90, 0, 0], sides: 6, around: 4, twin: x}
    at: [0.45, 3.92, 0]
    material: nozzle-alloy
  - {cylinder: {radius: 0.28, end_radius: 0, length: 0.02}, <<: *outward, at: [0.45, 4.16, 0], material: vernier-glow}
thrusters:
  - {at: [0.45, 4.17, 0], force: [0, -380000, 0]}
  - {at: [-0.45, 4.17, 0], force: [0, -380000, 0]}
  - {at: [0.45, -4.17, 0], force: [0, 380000, 0]}
  - {at: [-0.45, -4.17, 0], force: [0, 380000, 0]}
  - {at: [4.17, 0.45, 0], force: [-380000, 0, 0]}
  - {at: [4.17, -0.45, 0], force: [-380000, 0, 0]}
  - {at: [-4.17, 0.45, 0], force: [380000, 0, 0]}
  - {at: [-4.17, -0.45, 0], force: [380000, 0, 0]}
