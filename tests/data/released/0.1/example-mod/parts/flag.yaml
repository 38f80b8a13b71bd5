name: Flag
description: A lit banner on a weighted staff.
solids:
  - {sphere: 1.2, material: steel, fill: 0.04}
collision:
  - {box: [0.8, 11, 0.8], at: [0, 3.5, 0]}
model:
  - {sphere: 1.2, material: machinery}
  - {cylinder: {radius: 0.2, length: 11}, rotate: [90, 0, 0], at: [0, 3.5, 0], material: steel}
  - points: [[0, 8.8, 0.1], [0, 8.8, -0.1], [0, 3.4, 0.1], [0, 3.4, -0.1], [7.5, 6.1, 0]]
    material: team-light
  - {sphere: 0.4, at: [0, 9.2, 0], material: lamp-white, blink: {seconds: 1.2, radius: 3}}
