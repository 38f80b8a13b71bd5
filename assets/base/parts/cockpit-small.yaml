name: Small cockpit
description: One seat under a bubble, for the front of a 1 m hull.
category: cockpits
cockpit: true
solids:
  - loft:
      - &root {z: 0, size: 1, cut: 0.2}
      - &waist {z: -1.5, y: -0.125, size: [1, 0.75], cut: 0.2}
      - &chin {z: -2.5, y: -0.2, size: [0.66, 0.42], cut: [0.18, 0.13]}
      - &tip {z: -3, y: -0.25, size: [0.3, 0.1], cut: [0.07, 0.03]}
    material: airframe
    fill: 0.12
collision:
  - loft: [*root, {z: -0.75, y: 0.15, size: [1, 1.3], cut: 0.2}, {z: -1.5, y: 0.125, size: [1, 1.25], cut: 0.2}, *tip]
model:
  - {loft: [*root, *waist], material: hull-plate}
  - {loft: [*waist, *chin], material: airframe}
  - {loft: [*chin, *tip], material: armour-plate}
  - loft:
      - {z: -2.3, y: 0.06, radius: [0.1, 0.06]}
      - {z: -1.8, y: 0.2, radius: [0.31, 0.36]}
      - {z: -1.25, y: 0.3, radius: [0.37, 0.46]}
      - {z: -0.7, y: 0.34, radius: [0.37, 0.44]}
    material: canopy-glass
  - loft: [{z: -0.76, y: 0.34, radius: [0.4, 0.47]}, {z: 0, y: 0.26, radius: [0.32, 0.25]}]
    material: airframe
  - {box: [0.02, 0.12, 1.1], at: [0.5, -0.1, -0.75], twin: x, material: armour-plate}
  # What the pilot sees under the canopy.
  - loft:
      - {z: -1.846, y: 0.24, size: [0.357, 0.24], cut: 0.04}
      - {z: -1.75, y: 0.256, size: [0.386, 0.288], cut: 0.048}
      - {z: -1.694, y: 0.208, size: [0.42, 0.176], cut: 0.016}
    <<: &trim {color: "#14171b", metal: 0, roughness: 0.9, surface: plain}
  - {box: [0.42, 0.1, 0.48], at: [0, 0.238, -1.47], <<: *trim}
  - {box: [0.101, 0.064, 0.004], at: [0, 0.352, -1.718], rotate: [-28, 0, 0], material: screen, color: "#3fc9e8"}
  - {box: [0.076, 0.056, 0.004], at: [0.105, 0.348, -1.716], rotate: [-28, 0, 0], twin: x, material: screen, color: "#e8a23f", blink: {seconds: 1.3}}
