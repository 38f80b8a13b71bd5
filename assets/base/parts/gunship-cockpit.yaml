name: Armoured cockpit
description: The gunship's nose.
category: spares
cockpit: true
solids:
  - loft: &body
      - {z: 0, size: [3, 2.2], cut: 0.5}
      - {z: -1.6, y: -0.2, size: [2.8, 1.8], cut: 0.5}
      - {z: -3.6, y: -0.45, size: [1.9, 0.9], cut: [0.45, 0.3]}
      - {z: -4.2, y: -0.55, size: [1.2, 0.4], cut: [0.25, 0.12]}
    material: airframe
    fill: 0.09
collision:
  - loft:
      - {z: 0, y: 0.2, size: [3, 2.6], cut: 0.5}
      - {z: -1.6, y: 0.12, size: [2.8, 2.44], cut: 0.5}
      - {z: -4.2, y: -0.55, size: [1.3, 0.4], cut: [0.25, 0.12]}
model:
  - {loft: *body, material: airframe}
  - loft:
      - {z: -0.9, y: 0.8, size: [1.7, 1.3], cut: [0.35, 0.5]}
      - {z: -1.9, y: 0.65, size: [1.6, 1.3], cut: [0.35, 0.5]}
      - {z: -3.2, y: 0.05, size: [1.05, 0.4], cut: [0.15, 0.15]}
    material: canopy-glass
  - loft:
      - {z: 0.9, y: 0.9, size: [1.5, 0.5], cut: 0.2}
      - {z: -0.2, y: 0.87, size: [1.85, 1.35], cut: [0.37, 0.5]}
      - {z: -1, y: 0.8, size: [1.8, 1.4], cut: [0.37, 0.53]}
    material: hull-plate
  - loft:
      - {z: -1.85, y: 0.66, size: [1.67, 1.37], cut: [0.36, 0.52]}
      - {z: -1.97, y: 0.63, size: [1.65, 1.33], cut: [0.36, 0.51]}
    material: armour-plate
  - {box: [0.8, 0.22, 0.3], at: [0, -0.55, -4.2], bevel: 0.05, material: machinery}
  - {box: [0.18, 0.08, 0.04], at: [0.22, -0.55, -4.36], twin: x, material: lamp-white}
  # The windscreen's posts, and what the pilot sees behind it.
  - points: [[0.43, 1.31, -1.92], [0.48, 1.28, -1.92], [0.43, 1.25, -1.92], [0.36, 0.27, -3.2], [0.41, 0.25, -3.2], [0.36, 0.22, -3.2]]
    twin: x
    material: armour-plate
  - loft:
      - {z: -2.72, y: 0.4, size: [0.9, 0.3], cut: 0.08}
      - {z: -2.62, y: 0.42, size: [1, 0.4], cut: 0.1}
      - {z: -2.5, y: 0.35, size: [1.1, 0.14], cut: 0.02}
    color: "#14171b"
    metal: 0
    roughness: 0.9
    surface: plain
  - {box: [0.17, 0.09, 0.004], at: [-0.21, 0.55, -2.572], rotate: [-31, 0, 0], repeat: {count: 3, step: [0.21, 0, 0]}, material: screen, color: "#52e08a"}
