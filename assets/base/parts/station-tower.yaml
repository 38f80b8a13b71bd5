name: Control tower
solids:
  - {box: [8, 30, 12], at: [0, 15, 0], bevel: 1.5, material: hull-plate, fill: 0.05}
  - {cylinder: {radius: 8, end_radius: 14, length: 5}, <<: &deck {sides: 8, smooth: false, rotate: [-90, 0, 0], fill: 0.05}, at: [0, 31, 0], material: armour-plate}
  - {cylinder: {radius: 13, length: 2.4}, <<: *deck, at: [0, 34.7, 0], material: lamp-white, glow: 1.6}
  - {cylinder: {radius: 14.5, end_radius: 7, length: 4}, <<: *deck, at: [0, 37.9, 0], material: airframe}
  - {box: [0.8, 22, 0.8], at: [0, 50, 0], material: machinery}
  - {box: [1.8, 1.8, 1.8], at: [0, 62, 0], material: lamp-red, glow: 1, blink: {seconds: 3, radius: 7}}
