name: Goal beacon
description: A goal is open only while this stands.
solids:
  - {sphere: [7, 11, 7], sides: 6, material: airframe, fill: 0.05}
collision:
  - {box: [13, 22, 13]}
model:
  - {sphere: [7, 11, 7], sides: 6, material: armour-plate}
  - {cylinder: {radius: 8, length: 1.5}, sides: 6, rotate: [90, 0, 0], material: team-light}
  - {sphere: 1.6, at: [0, 12, 0], twin: y, material: lamp-white, blink: {seconds: 2, radius: 8}}
