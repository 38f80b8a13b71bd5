name: Gate ring
solids:
  - points: &segment
      [[11.93, 60, 3], [-11.93, 60, 3], [11.93, 60, -3], [-11.93, 60, -3],
       [12.53, 63, 6], [-12.53, 63, 6], [12.53, 63, -6], [-12.53, 63, -6],
       [13.53, 68, 6], [-13.53, 68, 6], [13.53, 68, -6], [-13.53, 68, -6],
       [14.12, 71, 2.5], [-14.12, 71, 2.5], [14.12, 71, -2.5], [-14.12, 71, -2.5]]
    around: 16
    material: airframe
    fill: 0.05
  - loft: &vane
      - {z: -16, y: 73, size: [3, 4]}
      - {z: -4, y: 77, size: [7, 14], cut: 2}
      - {z: 10, y: 82, size: [6, 20], cut: 2}
      - {z: 38, y: 102, size: [1.5, 5]}
    around: 4
    material: airframe
    fill: 0.05
model:
  - {points: *segment, around: 16, material: hull-plate}
  - {loft: *vane, around: 4, material: airframe}
  # The lights: a band round the opening, dashes on both faces, and a lamp at each vane's tip.
  - {box: [23.6, 0.8, 3.6], at: [0, 59.8, 0], around: 16, material: lamp-cyan, glow: 3}
  - {box: [19, 2.6, 0.6], at: [0, 65.5, 6.1], around: 16, material: lamp-cyan, glow: 2.2}
  - {box: [19, 2.6, 0.6], at: [0, 65.5, -6.1], around: 16, material: lamp-amber, glow: 2}
  - {box: [12, 15, 15], at: [0, 67.6, 0], bevel: 2, around: 4, material: armour-plate}
  - {box: [6, 6, 15.6], at: [0, 67.6, 0], around: 4, material: lamp-white, glow: 2}
  - {box: [3, 4, 4], at: [0, 103, 39], around: 4, material: lamp-amber, glow: 4}
