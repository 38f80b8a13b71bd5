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
  - {box: [40, 5, 40.6], at: [0, 185, 0], around: 24, material: armour-plate}
  - box: [8, 1.8, 41.2]
    at: [-12, 185, 0]
    repeat: {count: 3, step: [12, 0, 0]}
    around: 24
    material: lamp-white
    glow: 1.6
  - {box: [34, 31, 9], at: [0, 185, 0], around: 24, material: airframe}
  - {box: [2.5, 3, 2.5], at: [0, 202, 0], around: 12, material: lamp-red}
