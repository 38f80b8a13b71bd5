name: Medium cockpit
description: A sharp nose for a 2 m hull, and a good start for a first ship.
category: cockpits
cockpit: true
solids:
  - loft:
      - &root {z: 0, size: 2, cut: 0.4}
      - &waist {z: -1.5, y: -0.3, size: [2, 1.4], cut: 0.4}
      - &chin {z: -3.4, y: -0.48, size: [1.24, 0.64], cut: [0.32, 0.22]}
      - &tip {z: -4, y: -0.56, size: [0.8, 0.2], cut: [0.16, 0.06]}
    material: airframe
    fill: 0.066
collision:
  - loft: [*root, {z: -1.5, size: 2, cut: 0.4}, *chin, *tip]
model:
  - {loft: [*root, *waist], material: hull-plate}
  - {loft: [*waist, *chin], material: airframe}
  - {loft: [*chin, *tip], material: armour-plate}
  - loft:
      - {z: -1, y: 0.5, size: [1.16, 0.96], cut: [0.28, 0.4]}
      - {z: -1.85, y: 0.44, size: [1.1, 0.94], cut: [0.28, 0.4]}
      - {z: -3.1, y: -0.1, size: [0.6, 0.16], cut: [0.12, 0.06]}
    material: canopy-glass
  - loft:
      - {z: -0.02, y: 0.6, size: [1.5, 0.84], cut: [0.3, 0.3]}
      - {z: -1.1, y: 0.5, size: [1.26, 1.06], cut: [0.3, 0.42]}
    material: airframe
  - {box: [0.04, 0.28, 1.1], at: [1, -0.25, -0.75], twin: x, material: armour-plate}
  - {box: [0.05, 0.05, 0.4], at: [1, -0.25, -1], twin: x, material: window}
  - {box: [0.14, 0.05, 0.03], at: [0.16, -0.56, -4], twin: x, material: lamp-white}
  # What the pilot sees under the canopy.
  - loft:
      - {z: -2.32, y: 0.25, size: [0.561, 0.3], cut: 0.05}
      - {z: -2.2, y: 0.27, size: [0.607, 0.36], cut: 0.06}
      - {z: -2.13, y: 0.21, size: [0.66, 0.22], cut: 0.02}
    <<: &trim {color: "#14171b", metal: 0, roughness: 0.9, surface: plain}
  - {box: [0.66, 0.1, 0.6], at: [0, 0.26, -1.85], <<: *trim}
  - {box: [0.158, 0.08, 0.004], at: [0, 0.39, -2.16], rotate: [-28, 0, 0], material: screen, color: "#3fc9e8"}
  - {box: [0.119, 0.07, 0.004], at: [0.165, 0.385, -2.157], rotate: [-28, 0, 0], twin: x, material: screen, color: "#52e08a", blink: {seconds: 1.3}}
