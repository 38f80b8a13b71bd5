name: Canopy
description: A cockpit that stands on top of any hull.
category: cockpits
cockpit: true
solids:
  - loft:
      - {z: -1.5, y: 0.05, size: [0.5, 0.1]}
      - {z: -0.4, y: 0.375, size: [1, 0.75]}
      - {z: 0.5, y: 0.375, size: [1, 0.75]}
      - {z: 1.5, y: 0.1, size: [0.6, 0.2]}
    material: airframe
    fill: 0.14
model:
  - loft:
      - {z: -1.5, y: 0.04, size: [0.5, 0.08]}
      - {z: -0.4, y: 0.07, size: [1, 0.14]}
      - {z: 0.5, y: 0.07, size: [1, 0.14]}
      - {z: 1.5, y: 0.04, size: [0.6, 0.08]}
    material: armour-plate
  - loft:
      - {z: -1.35, y: 0.08, size: [0.4, 0.1], cut: 0.03}
      - {z: -0.45, y: 0.36, size: [0.88, 0.7], cut: [0.22, 0.3]}
      - {z: 0.35, y: 0.37, size: [0.9, 0.72], cut: [0.22, 0.3]}
    material: canopy-glass
  - loft:
      - {z: 0.3, y: 0.38, size: [0.98, 0.76], cut: [0.24, 0.3]}
      - {z: 0.6, y: 0.37, size: [0.96, 0.74], cut: [0.24, 0.3]}
      - {z: 1.45, y: 0.12, size: [0.5, 0.2], cut: 0.07}
    material: airframe
  # What the pilot sees under the canopy.
  - loft:
      - {z: -0.728, y: 0.18, size: [0.442, 0.27], cut: 0.045}
      - {z: -0.62, y: 0.198, size: [0.478, 0.324], cut: 0.054}
      - {z: -0.557, y: 0.144, size: [0.52, 0.198], cut: 0.018}
    <<: &trim {color: "#14171b", metal: 0, roughness: 0.9, surface: plain}
  - {box: [0.52, 0.1, 0.54], at: [0, 0.184, -0.305], <<: *trim}
  - {box: [0.125, 0.072, 0.004], at: [0, 0.306, -0.584], rotate: [-28, 0, 0], material: screen, color: "#3fc9e8"}
  - {box: [0.094, 0.063, 0.004], at: [0.13, 0.301, -0.581], rotate: [-28, 0, 0], twin: x, material: screen, color: "#e8a23f", blink: {seconds: 1.3}}
