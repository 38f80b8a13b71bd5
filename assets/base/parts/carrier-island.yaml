name: Carrier bridge
solids:
  - loft:
      - {z: -26, y: 2, size: [8, 4]}
      - {z: -10, y: 8, size: [14, 16]}
      - {z: 16, y: 8, size: [14, 16]}
    material: airframe
    fill: 0.01
  - {box: [24, 4, 14], at: [0, 18, 0], bevel: 1, material: armour-plate, fill: 0.005}
  - {box: [24.3, 1, 10], at: [0, 18.3, -2.2], material: lamp-white, glow: 1.6, fill: 0.005}
  - {box: [0.7, 16, 0.7], at: [0, 28, 4], material: machinery, fill: 0.1}
  - {box: [1.4, 1.4, 1.4], at: [0, 36.7, 4], material: lamp-red, fill: 0.1}
model:
  - loft:
      - {z: -26, y: 2, size: [8, 4]}
      - {z: -10, y: 8, size: [14, 16]}
      - {z: 16, y: 8, size: [14, 16]}
    bevel: 0.6
    material: hull-plate
  - {box: [14.3, 2.4, 26.3], at: [0, 13, 3], material: airframe}
  - {box: [14.2, 5.4, 20], at: [0, 7, 3], material: machinery}
  - {box: &port [14.5, 0.6, 1.2], at: [0, 8.3, -5], repeat: {count: 7, step: [0, 0, 2.7]}, material: window}
  - {box: *port, at: [0, 5.7, -2.3], repeat: {count: 3, step: [0, 0, 5.4]}, material: window}
  - {box: [24, 4, 14], at: [0, 18, 0], bevel: 1, material: armour-plate}
  - {box: [1.5, 0.9, 14.2], at: [-9, 18.2, 0], repeat: {count: 10, step: [2, 0, 0]}, material: window, color: "#bfe4ff"}
  - {box: [24.2, 0.9, 1.5], at: [0, 18.2, -4], repeat: {count: 5, step: [0, 0, 2]}, material: window, color: "#bfe4ff"}
  - {sphere: 2.4, at: [-6, 21.2, 2], material: hull-plate, surface: plain}
  - {box: [0.5, 16, 0.5], at: [0, 28, 4], material: machinery}
  - {box: [7, 0.25, 0.25], at: [0, 27, 4], repeat: {count: 2, step: [0, 3.5, 0]}, material: machinery}
  - {box: [0.2, 9, 0.2], at: [7, 24, 3], repeat: {count: 2, step: [2, -1.5, 0]}, material: machinery}
  - {box: [1.4, 1.4, 1.4], at: [0, 36.7, 4], material: lamp-red, glow: 0.6, blink: {seconds: 3, radius: 4}}
