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
  - loft: [{z: -3.4, y: 66.6, size: [1.8, 12.6]}, {z: -6.7, y: 66.8, size: [1.8, 6]}, {z: 6.7, y: 66.8, size: [1.8, 6]}, {z: 3.4, y: 66.6, size: [1.8, 12.6]}]
    rotate: [0, 0, 11.25]
    around: 16
    material: armour-plate
  - {box: [22, 0.7, 0.7], at: [0, 71.2, 1.4], twin: z, around: 16, material: machinery}
  - {box: [5, 1.6, 3], at: [-5, 71.4, 0], around: 16, material: armour-plate}
  # A crewed house at the foot of each vane.
  - {box: [12, 15, 15], at: [0, 67.6, 0], bevel: 2, around: 4, material: armour-plate}
  - {box: &pane [1, 0.7, 15.3], at: [-2.7, 70, 0], repeat: {count: 4, step: [1.8, 0, 0]}, around: 4, material: window}
  - {box: *pane, at: [-2.7, 68, 0], repeat: {count: 3, step: [1.8, 0, 0]}, around: 4, material: window}
  - {box: [6.4, 3, 0.2], at: [0, 64.6, 7.55], around: 4, material: screen}
  # The lights: a band round the opening, dashes on both faces, and a run down each vane.
  - {box: [22, 0.8, 2.4], at: [0, 59.8, 0], around: 16, material: lamp-cyan, glow: 3}
  - {box: [21, 3.2, 12.3], at: [0, 65.5, 0], around: 16, material: machinery}
  - {box: [18, 1.2, 0.4], at: [0, 65.5, 6.2], around: 16, material: lamp-cyan, glow: 2.6}
  - {box: [18, 1.2, 0.4], at: [0, 65.5, -6.2], around: 16, material: lamp-amber, glow: 2.4}
  - box: [0.7, 0.7, 0.7]
    at: [0, 74.6, 13]
    repeat: {count: 6, step: [0, 4.4, 4.5]}
    around: 4
    material: guide-light
    blink: {wave: [0, 0, -36], seconds: 1.2, radius: 3}
  - {box: [3, 4, 4], at: [0, 103, 39], around: 4, material: armour-plate}
  - {box: [3.3, 0.8, 3.4], at: [0, 102.4, 39], around: 4, material: lamp-amber, blink: {radius: 8}}
