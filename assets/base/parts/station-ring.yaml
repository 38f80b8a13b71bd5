name: Habitat ring
solids:
  - loft: &segment
      - {z: -12, y: 170.5, size: [44.8, 1]}
      - {z: 12, y: 170.5, size: [44.8, 1]}
      - {z: -20, y: 178.5, size: [46.9, 1]}
      - {z: 20, y: 178.5, size: [46.9, 1]}
      - {z: -20, y: 191.5, size: [50.4, 1]}
      - {z: 20, y: 191.5, size: [50.4, 1]}
      - {z: -12, y: 199.5, size: [52.6, 1]}
      - {z: 12, y: 199.5, size: [52.6, 1]}
    around: 24
    material: airframe
    fill: 0.03
model:
  - points: [[22.4, 170, 12], [-22.4, 170, 12], [22.4, 170, -12], [-22.4, 170, -12], [23.44, 178, 20], [-23.44, 178, 20], [23.44, 178, -20], [-23.44, 178, -20], [25.28, 192, 20], [-25.28, 192, 20], [25.28, 192, -20], [-25.28, 192, -20], [26.34, 200, 12], [-26.34, 200, 12], [26.34, 200, -12], [-26.34, 200, -12]]
    around: 24
    material: hull-plate
  # A frame at each joint, and paint round every third segment.
  - loft:
      - {z: -12.6, y: 185.9, size: [3, 32.6]}
      - {z: -21, y: 186.4, size: [3, 15.5]}
      - {z: 21, y: 186.4, size: [3, 15.5]}
      - {z: 12.6, y: 185.9, size: [3, 32.6]}
    rotate: [0, 0, 7.5]
    around: 24
    material: armour-plate
  - loft:
      - {z: -12.2, y: 185, size: [30, 30.6]}
      - {z: -20.2, y: 185, size: [30, 14.4]}
      - {z: 20.2, y: 185, size: [30, 14.4]}
      - {z: 12.2, y: 185, size: [30, 30.6]}
    around: 8
    material: airframe
  # Three decks of windows. Each runs through the ring, to show on both faces.
  - {box: [43, 9.4, 40.6], at: [0, 185, 0], around: 24, material: machinery}
  - {box: &pane [1.9, 1, 41], at: [-19, 188, 0], repeat: {count: 8, step: [3.4, 0, 0]}, around: 24, material: window}
  - {box: *pane, at: [-8.8, 185, 0], repeat: {count: 5, step: [6.8, 0, 0]}, around: 24, material: window, color: "#bfe4ff", glow: 1.2}
  - {box: *pane, at: [-19, 182, 0], repeat: {count: 12, step: [3.4, 0, 0]}, around: 8, material: window}
  - {box: *pane, at: [8.2, 182, 0], repeat: {count: 4, step: [3.4, 0, 0]}, around: 12, material: window, glow: 0.7}
  # Skylights over the gardens, which face the hub, and plant on the rim.
  - {box: [38, 1, 15], at: [0, 170, 0], around: 24, material: machinery}
  - {box: [35, 1, 1.4], at: [0, 169.8, -4.5], repeat: {count: 3, step: [0, 0, 4.5]}, around: 24, material: window, color: "#b5f0c8", glow: 0.7}
  - {box: [44, 1.4, 1.4], at: [0, 200.4, 8], twin: z, around: 24, material: machinery}
  - {box: [9, 2, 7], at: [-12, 200.4, 0], around: 24, material: armour-plate}
  - {box: [2.5, 3, 2.5], at: [0, 202, 0], around: 12, material: lamp-red, glow: 0.6, blink: {seconds: 3, radius: 7}}
