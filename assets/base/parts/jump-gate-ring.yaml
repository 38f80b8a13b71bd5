name: Jump gate ring
solids:
  - points: &segment
      [[24.1, 90, 6], [-24.1, 90, 6], [24.1, 90, -6], [-24.1, 90, -6],
       [25.7, 96, 13], [-25.7, 96, 13], [25.7, 96, -13], [-25.7, 96, -13],
       [28.4, 106, 13], [-28.4, 106, 13], [28.4, 106, -13], [-28.4, 106, -13],
       [30, 112, 6], [-30, 112, 6], [30, 112, -6], [-30, 112, -6]]
    around: 12
    material: airframe
    fill: 0.05
  - loft: &prong
      - {z: -120, y: 100, size: [2, 4]}
      - {z: -60, y: 114, size: [9, 16], cut: 3}
      - {z: 0, y: 122, size: [16, 24], cut: 4}
      - {z: 26, y: 128, size: [10, 18], cut: 3}
      - {z: 52, y: 142, size: [3, 5]}
    around: 6
    material: airframe
    fill: 0.05
model:
  - {points: *segment, around: 12, material: hull-plate}
  - {loft: *prong, around: 6, material: airframe}
  # A coil at each joint, with a glowing core.
  - {box: [11, 30, 32], at: [0, 104, 0], bevel: 3, rotate: [0, 0, 0], around: 12, material: machinery}
  - {box: [3, 31, 20], at: [0, 103.5, 0], around: 12, material: lamp-cyan, glow: 3}
  - {box: [3, 14, 33], at: [0, 103, 0], around: 12, material: lamp-cyan, glow: 3}
  - {box: [13, 4, 27.5], at: [15, 104, 0], twin: x, around: 12, material: armour-plate}
  - {box: [1.4, 1, 27.8], at: [10.5, 104, 0], repeat: {count: 4, step: [3, 0, 0]}, twin: x, around: 12, material: window}
  - {box: [56, 1.2, 1.2], at: [0, 112.3, 3], twin: z, around: 12, material: machinery}
  # The field's emitters line the opening.
  - {box: [46, 1.2, 5], at: [0, 89.6, 0], around: 12, material: lamp-cyan, glow: 4}
  - {box: [44, 1.4, 0.6], at: [0, 98.5, 13.1], twin: z, around: 12, material: lamp-cyan, glow: 2.4}
  - box: [1.6, 1.6, 1.6]
    at: [0, 108, -24]
    repeat: {count: 7, step: [0, -1.7, -15]}
    around: 6
    material: guide-light
    blink: {wave: [0, 0, -110], seconds: 1.4, radius: 6}
  - {box: [4, 4, 4], at: [0, 143, 53], around: 6, material: lamp-amber, blink: {radius: 12}}
