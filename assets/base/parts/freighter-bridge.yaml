name: Freighter bridge
description: The freighter's cockpit, with its braking engines.
category: spares
cockpit: true
solids:
  - loft: &body
      - {z: 0, size: [4, 3.2], cut: 0.8}
      - {z: -1, size: [5.4, 4], cut: 1}
      - {z: -4, size: [5.4, 4], cut: 1}
      - {z: -7, y: -0.6, size: [3.2, 1.8], cut: 0.55}
    material: airframe
    fill: 0.065
  - loft:
      - {z: -0.7, y: 2.3, size: [2.6, 0.8], cut: 0.2}
      - {z: -1.6, y: 2.65, size: [3.2, 1.5], cut: 0.35}
      - {z: -3.5, y: 2.65, size: [3.2, 1.5], cut: 0.35}
      - {z: -4, y: 2.2, size: [2.8, 0.6], cut: 0.1}
    material: airframe
    fill: 0.04
  - loft: &cheek
      - {z: -0.8, size: 0.9, cut: 0.25}
      - {z: -1.8, size: 1.6, cut: 0.45}
      - {z: -4.2, size: 1.6, cut: 0.45}
    at: [3.2, 0, 0]
    twin: x
    material: airframe
    fill: 0.08
model:
  - {loft: *body, bevel: 0.1, material: hull-plate}
  # The tower is a back, a floor and a roof, so that the pilot can see out between them.
  - loft:
      - {z: -0.7, y: 2.3, size: [2.6, 0.8], cut: 0.2}
      - {z: -1.6, y: 2.65, size: [3.2, 1.5], cut: 0.35}
      - {z: -2.8, y: 2.65, size: [3.2, 1.5], cut: 0.35}
    material: airframe
  - loft: [{z: -2.8, y: 2.23, size: [3.2, 0.66]}, {z: -3.55, y: 2.23, size: [3.2, 0.66]}, {z: -4, y: 2.2, size: [2.8, 0.6]}]
    material: airframe
  - points: [[1.6, 3.04, -2.8], [-1.6, 3.04, -2.8], [1.25, 3.4, -2.8], [-1.25, 3.4, -2.8], [1.6, 3.04, -3.3], [-1.6, 3.04, -3.3], [1.25, 3.4, -3.5], [-1.25, 3.4, -3.5], [1.25, 3.2, -3.66], [-1.25, 3.2, -3.66]]
    material: airframe
  - {box: [0.03, 0.82, 0.03], at: [0.5, 2.86, -3.82], rotate: [24, 0, 0], twin: x, material: armour-plate}
  - loft: [{z: -3.92, y: 2.58, size: [2.6, 0.16]}, {z: -3.84, y: 2.59, size: [2.6, 0.18]}, {z: -3.72, y: 2.53, size: [2.6, 0.07]}]
    color: "#14171b"
    metal: 0
    roughness: 0.9
    surface: plain
  - {box: [0.15, 0.075, 0.004], at: [-0.36, 2.632, -3.786], rotate: [-46, 0, 0], repeat: {count: 5, step: [0.18, 0, 0]}, material: screen, color: "#e8a23f"}
  - {loft: *cheek, at: [3.2, 0, 0], twin: x, material: airframe}
  - loft:
      - {z: -2, y: 2.8, size: [3.26, 0.45]}
      - {z: -3.55, y: 2.8, size: [3.26, 0.45]}
      - {z: -4.02, y: 2.6, size: [2.7, 0.05]}
      - {z: -3.68, y: 3.2, size: [2.5, 0.05]}
    material: canopy-glass
  - loft:
      - {z: -4.3, y: 1.83, size: [1.4, 0.1]}
      - {z: -6.9, y: 0.35, size: [0.9, 0.1]}
    material: airframe
  - {box: [2, 0.8, 0.3], at: [0, -0.6, -7], material: machinery}
  - {box: [0.4, 0.2, 0.06], at: [0.55, -0.6, -7.17], twin: x, material: lamp-white}
  - box: [0.3, 0.06, 0.4]
    at: [2.2, 1.51, -3.4]
    rotate: [0, 0, -45]
    repeat: {count: 3, step: [0, 0, 0.8]}
    twin: x
    material: lamp-white
    glow: 1.2
  - {cylinder: {radius: 0.7, end_radius: 0.5, length: 0.6}, sides: 10, at: [3.3, 0, -4.5], twin: x, material: nozzle-alloy}
  - {cylinder: {radius: 0.5, length: 0.02}, sides: 10, at: [3.3, 0, -4.81], twin: x, material: vernier-glow}
  - {box: [0.06, 2.2, 0.12], at: [-0.9, 4.4, -1.8], material: machinery}
  - {box: [0.14, 0.14, 0.14], at: [-0.9, 5.38, -1.8], material: lamp-red, blink: {seconds: 2, radius: 0.8}}
thrusters:
  - {at: [3.3, 0, -4.82], force: [0, 0, 700000]}
  - {at: [-3.3, 0, -4.82], force: [0, 0, 700000]}
