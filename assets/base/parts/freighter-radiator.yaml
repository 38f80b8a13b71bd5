name: Radiator wing
description: The freighter's right wing.
category: spares
solids:
  - points: &panel [[0, 0.12, -1.3], [0, -0.12, -1.3], [0, 0.12, 1.7], [0, -0.12, 1.7], [6, 0.05, 0.6], [6, -0.05, 0.6], [6, 0.05, 3.2], [6, -0.05, 3.2]]
    material: airframe
    fill: 0.12
model:
  - {points: *panel, material: armour-plate}
  - box: [5.4, 0.24, 0.1]
    at: [3, 0, 0.3]
    rotate: [0, -16, 0]
    repeat: {count: 3, step: [0, 0, 0.75]}
    material: radiator-glow
  - {box: [0.3, 0.3, 3], at: [6.05, 0, 1.9], material: airframe}
  - {box: [0.16, 0.4, 0.16], at: [6.05, 0, 0.7], material: strobe, blink: {seconds: 2.2, radius: 1.3}}
