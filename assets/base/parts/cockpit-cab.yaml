name: Work cab
description: A blunt, glazed cab with floodlights, for the front of a 2 m hull.
category: cockpits
cockpit: true
solids:
  - loft:
      - &root {z: 0, size: 2, cut: 0.4}
      - {z: -1.5, size: 2, cut: 0.4}
      - {z: -2.5, y: -0.35, size: [1.6, 1.3], cut: 0.3}
    material: airframe
    fill: 0.07
model:
  - loft: [*root, {z: -1, size: 2, cut: 0.4}]
    bevel: 0.04
    material: airframe
  - loft:
      - {z: -1, y: -0.55, size: [2, 0.9], cut: [0.4, 0.25]}
      - {z: -1.6, y: -0.55, size: [2, 0.9], cut: [0.4, 0.25]}
      - {z: -2.5, y: -0.62, size: [1.6, 0.72], cut: [0.3, 0.2]}
    material: hull-plate
  - loft:
      - {z: -1, y: 0.3, size: [1.84, 1.28], cut: 0.34}
      - {z: -1.55, y: 0.3, size: [1.84, 1.28], cut: 0.34}
      - {z: -2.42, y: -0.05, size: [1.4, 0.66], cut: 0.2}
    material: canopy-glass
  - points: [[0.54, 0.97, -1.55], [0.62, 0.94, -1.55], [0.56, 0.88, -1.52], [0.47, 0.31, -2.45], [0.55, 0.28, -2.45], [0.49, 0.22, -2.42]]
    twin: x
    material: armour-plate
  - box: [0.07, 0.58, 0.07]
    at: [0.51, 0, -2.42]
    twin: x
    material: armour-plate
  - {box: [1.3, 0.12, 0.66], at: [0, 0.95, -1.3], bevel: 0.04, material: armour-plate}
  - {box: [0.2, 0.07, 0.04], at: [-0.42, 0.96, -1.63], repeat: {count: 4, step: [0.28, 0, 0]}, material: lamp-amber, glow: 1.5}
  - {box: [1.2, 0.34, 0.1], at: [0, -0.62, -2.48], bevel: 0.03, material: machinery}
  - {box: [0.26, 0.16, 0.04], at: [0.38, -0.62, -2.53], twin: x, material: lamp-white}
  # What the pilot sees under the canopy.
  - loft:
      - {z: -2.194, y: -0.08, size: [1.02, 0.36], cut: 0.06}
      - {z: -2.05, y: -0.056, size: [1.104, 0.432], cut: 0.072}
      - {z: -1.966, y: -0.128, size: [1.2, 0.264], cut: 0.024}
    <<: &trim {color: "#14171b", metal: 0, roughness: 0.9, surface: plain}
  - {box: [1.2, 0.1, 0.72], at: [0, -0.058, -1.63], <<: *trim}
  - {box: [0.288, 0.096, 0.004], at: [0, 0.088, -2.002], rotate: [-28, 0, 0], material: screen, color: "#e8a23f"}
  - {box: [0.216, 0.084, 0.004], at: [0.3, 0.082, -1.998], rotate: [-28, 0, 0], twin: x, material: screen, color: "#52e08a", blink: {seconds: 1.3}}
