name: Lift spoke
solids:
  - {cylinder: &shaft {radius: 6.5, length: 126}, sides: 8, rotate: [90, 0, 0], at: [0, 107, 0], material: airframe, fill: 0.04}
  - {cylinder: &foot {radius: 13, end_radius: 6.5, length: 18}, sides: 8, rotate: [-90, 0, 0], at: [0, 53, 0], material: airframe, fill: 0.04}
  - {cylinder: &head {radius: 11, end_radius: 6.5, length: 14}, sides: 8, rotate: [90, 0, 0], at: [0, 163, 0], material: airframe, fill: 0.04}
model:
  - {cylinder: *shaft, sides: 8, smooth: false, rotate: [90, 0, 0], at: [0, 107, 0], material: hull-plate}
  - {cylinder: *foot, sides: 8, smooth: false, rotate: [-90, 0, 0], at: [0, 53, 0], material: armour-plate}
  - {cylinder: *head, sides: 8, smooth: false, rotate: [90, 0, 0], at: [0, 163, 0], material: armour-plate}
  - {box: [0.4, 86, 13.3], at: [0, 109, 0], material: lamp-cyan, glow: 1.2}
  - cylinder: {radius: 7.6, length: 5}
    sides: 8
    smooth: false
    rotate: [90, 0, 0]
    at: [0, 84, 0]
    repeat: {count: 3, step: [0, 25, 0]}
    material: airframe
  - {box: [1, 100, 1], at: [7.4, 110, 3], twin: xz, material: machinery}
  - {box: [0.3, 1, 1.6], at: [6.5, 72, 0], repeat: {count: 10, step: [0, 8.33, 0]}, twin: x, material: window}
