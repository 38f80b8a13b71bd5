name: Flight deck
description: Four walls round a bay 56 m wide and 140 m long, open at both ends.
solids:
  - points: &wall [[28, 28, 70], [-28, 28, 70], [28, 28, -70], [-28, 28, -70],
                   [33, 33, 62], [-33, 33, 62], [33, 33, -56], [-33, 33, -56]]
    around: 4
    material: airframe
    fill: 0.006
model:
  - {points: *wall, around: 4, material: hull-plate}
  - {box: [40, 1, 12], at: [0, 33.3, -42], around: 4, material: airframe}
  - {box: [56, 1.2, 5], at: [0, 33.3, 54], around: 4, material: armour-plate}
  - {box: [44, 0.8, 1.4], at: [0, 29.2, 68.8], around: 4, material: lamp-amber}
  - {box: [44, 0.8, 1.4], at: [0, 28.9, -68.4], around: 4, material: lamp-green, glow: 2}
  - box: [26, 0.4, 1]
    at: [0, 27.9, -52]
    repeat: {count: 5, step: [0, 0, 26]}
    around: 4
    material: lamp-cyan
