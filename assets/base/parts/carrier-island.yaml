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
