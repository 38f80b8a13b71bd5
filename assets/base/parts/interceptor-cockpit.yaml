name: Bubble cockpit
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
