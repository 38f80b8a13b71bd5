name: Bubble cockpit
description: The interceptor's single seat.
category: spares
cockpit: true
solids:
  - loft: &body
      - {z: -3, size: [1.3, 0.94], cut: [0.34, 0.28]}
      - {z: -1.2, size: [1.62, 1.22], cut: [0.36, 0.34]}
      - {z: 0, size: [1.7, 1.3], cut: 0.35}
    material: airframe
    fill: 0.1
collision:
  - loft:
      - {z: -3, size: [1.3, 0.94], cut: [0.34, 0.28]}
      - {z: -1.2, y: 0.25, size: [1.62, 1.72], cut: [0.5, 0.4]}
      - {z: 0, y: 0.17, size: [1.7, 1.64], cut: [0.5, 0.4]}
model:
  - {loft: *body, material: hull-plate}
  - loft:
      - {z: -2.85, y: 0.42, radius: [0.14, 0.08]}
      - {z: -2.2, y: 0.5, radius: [0.38, 0.36]}
      - {z: -1.4, y: 0.56, radius: [0.47, 0.54]}
      - {z: -0.6, y: 0.58, radius: [0.47, 0.52]}
    sides: 14
    material: canopy-glass
  - loft:
      - {z: -0.68, y: 0.58, radius: [0.5, 0.55]}
      - {z: 0, y: 0.56, radius: [0.47, 0.48]}
    sides: 14
    material: airframe
  - points: [[0.62, 0.1, -2.8], [0.62, -0.1, -2.8], [0.68, 0, -2.8], [0.8, 0.16, 0], [0.8, -0.16, 0], [0.88, 0.13, 0], [0.88, -0.13, 0], [0.84, 0.1, -1.2], [0.84, -0.1, -1.2]]
    twin: x
    material: airframe
  # What the pilot sees under the canopy.
  - points: [[0.27, 0.73, -2], [0.33, 0.68, -2], [0.25, 0.5, -2], [0.36, 0.5, -2], [0.38, 0.76, -1.3], [0.42, 0.74, -1.3], [0.3, 0.55, -1.3], [0.44, 0.55, -1.3]]
    twin: x
    material: machinery
  - loft:
      - {z: -2.12, y: 0.58, size: [0.6, 0.2], cut: 0.05}
      - {z: -2, y: 0.59, size: [0.66, 0.28], cut: 0.06}
      - {z: -1.93, y: 0.55, size: [0.72, 0.1], cut: 0.02}
    <<: &trim {color: "#14171b", metal: 0, roughness: 0.9, surface: plain}
  - loft: [{z: -2.99, y: 0.47, size: [0.5, 0.012]}, {z: -2.1, y: 0.54, size: [0.64, 0.012]}]
    material: armour-plate
  - {box: [0.76, 0.04, 1.1], at: [0, 0.57, -1.45], rotate: [-5, 0, 0], <<: *trim}
  - {box: [0.17, 0.08, 0.004], at: [0, 0.675, -1.965], rotate: [-28, 0, 0], material: screen}
  - {box: [0.13, 0.07, 0.004], at: [0.18, 0.665, -1.96], rotate: [-28, 0, 0], twin: x, material: screen, color: "#e8a23f", blink: {seconds: 1.3}}
