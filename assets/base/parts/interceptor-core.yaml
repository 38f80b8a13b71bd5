name: Interceptor fuselage
description: The body between the bubble cockpit and the torch engine.
category: spares
solids:
  - loft: &body
      - {z: -1.8, size: [1.7, 1.3], cut: 0.35}
      - {z: 1.8, size: [1.7, 1.3], cut: 0.35}
    material: airframe
    fill: 0.072
model:
  - {loft: *body, material: hull-plate}
  - loft:
      - {z: -1.8, y: 0.56, radius: [0.47, 0.48]}
      - {z: -0.2, y: 0.55, radius: [0.36, 0.28]}
    sides: 14
    material: airframe
  - loft:
      - {z: -1.6, y: -0.62, size: [0.5, 0.1]}
      - {z: -0.9, y: -0.7, size: [0.9, 0.36], cut: 0.14}
      - {z: 1.6, y: -0.68, size: [0.9, 0.3], cut: 0.14}
    material: armour-plate
  - box: [0.3, 0.04, 0.09]
    at: [0.68, 0.49, 0.5]
    rotate: [0, 0, -45]
    repeat: {count: 5, step: [0, 0, 0.22]}
    twin: x
    material: machinery
