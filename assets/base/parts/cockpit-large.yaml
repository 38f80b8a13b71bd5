name: Large bridge
description: An armoured prow with a bridge on it, for the front of a 3 m hull.
category: cockpits
cockpit: true
solids:
  - loft:
      - &root {z: 0, size: 3, cut: 0.6}
      - &waist {z: -2.5, y: -0.45, size: [3, 2.1], cut: 0.6}
      - &chin {z: -6, y: -0.75, size: [1.9, 1], cut: [0.45, 0.32]}
      - &tip {z: -7, y: -0.85, size: [1.3, 0.36], cut: [0.25, 0.1]}
    material: airframe
    fill: 0.062
collision:
  - loft: [*root, {z: -2.5, size: 3, cut: 0.6}, *chin, *tip]
model:
  - {loft: [*root, *waist], material: hull-plate}
  - {loft: [*waist, *chin], material: airframe}
  - {loft: [*chin, *tip], material: armour-plate}
  - loft:
      - {z: -2.1, y: 0.85, size: [1.9, 1.1], cut: [0.2, 0.4]}
      - {z: -2.7, y: 0.8, size: [1.8, 1.1], cut: [0.2, 0.4]}
      - {z: -3.6, y: 0.42, size: [1.2, 0.3], cut: 0.1}
    material: canopy-glass
  - loft:
      - {z: -0.02, y: 1, size: [2.3, 1.04], cut: [0.3, 0.35]}
      - {z: -2.25, y: 0.9, size: [2.04, 1.22], cut: [0.22, 0.42]}
    material: armour-plate
  - {box: [1.2, 0.06, 2.5], at: [0, 1.5, -1.45], bevel: 0.02, material: airframe}
  - {box: [0.6, 0.05, 2], at: [0, 0.03, -4.85], rotate: [-13.65, 0, 0], material: hull-plate}
  - {box: [0.06, 0.5, 2], at: [1.5, -0.4, -1.25], twin: x, material: armour-plate}
  - {box: [0.08, 0.1, 0.22], at: [1.5, -0.35, -1.85], repeat: {count: 4, step: [0, 0, 0.4]}, twin: x, material: window}
  - {box: [0.22, 0.08, 0.04], at: [0.26, -0.85, -7], twin: x, material: lamp-white}
  # What the pilot sees under the canopy.
  - loft:
      - {z: -3.07, y: 0.65, size: [0.935, 0.3], cut: 0.05}
      - {z: -2.95, y: 0.67, size: [1.012, 0.36], cut: 0.06}
      - {z: -2.88, y: 0.61, size: [1.1, 0.22], cut: 0.02}
    <<: &trim {color: "#14171b", metal: 0, roughness: 0.9, surface: plain}
  - {box: [1.1, 0.1, 0.6], at: [0, 0.66, -2.6], <<: *trim}
  - {box: [0.264, 0.08, 0.004], at: [0, 0.79, -2.91], rotate: [-28, 0, 0], material: screen, color: "#e8604a"}
  - {box: [0.198, 0.07, 0.004], at: [0.275, 0.785, -2.907], rotate: [-28, 0, 0], twin: x, material: screen, color: "#3fc9e8", blink: {seconds: 1.3}}
