name: Engine nacelle
description: A main engine, a braking jet and two side jets, for the right side of a ship.
category: spares
solids:
  - loft:
      - {z: -3.2, size: 1.5, cut: 0.44}
      - {z: -2.1, size: 2, cut: 0.55}
      - {z: 2.6, size: 2, cut: 0.55}
      - {z: 4.2, size: 1.7, cut: 0.5}
    material: machinery
    fill: 0.0377
model:
  - loft:
      - {z: -3, size: 1.6, cut: 0.46}
      - {z: -2.1, size: 2, cut: 0.55}
      - {z: -1, size: 2, cut: 0.55}
    bevel: 0.06
    material: hull-plate
  - loft:
      - {z: -1, size: 2, cut: 0.55}
      - {z: 2.6, size: 2, cut: 0.55}
    bevel: 0.06
    material: airframe
  - {box: [0.6, 0.1, 2.2], at: [0, 1.02, 0.9], twin: y, material: armour-plate}
  - {cylinder: {radius: 0.8, length: 0.7}, at: [0, 0, 2.95], material: machinery}
  - {cylinder: {radius: 0.7, length: 0.4}, at: [0, 0, 3.5], material: engine-glow}
  - loft:
      - {z: 2.9, y: 0.87, size: [0.55, 0.12]}
      - {z: 4.2, y: 0.82, size: [0.48, 0.05]}
    around: 10
    material: nozzle-alloy
  - {cylinder: {radius: 0.6, end_radius: 0.5, length: 0.35}, at: [0, 0, -3.15], material: machinery}
  - {cylinder: {radius: 0.36, length: 0.02}, at: [0, 0, -3.33], material: vernier-glow}
  - cylinder: {radius: 0.22, end_radius: 0.32, length: 0.3}
    <<: &outward {rotate: [0, 90, 0], sides: 8, repeat: {count: 2, step: [0, 0, 0.8]}}
    at: [1.13, 0, -0.8]
    material: nozzle-alloy
  - {cylinder: {radius: 0.22, length: 0.02}, <<: *outward, at: [1.28, 0, -0.8], material: vernier-glow}
thrusters:
  - {at: [0, 0, 4.1], force: [0, 0, -420000]}
  - {at: [0, 0, -3.34], force: [0, 0, 218000]}
  - {at: [1.29, 0, -0.8], force: [-225000, 0, 0]}
  - {at: [1.29, 0, 0], force: [-225000, 0, 0]}
