name: Short cannon
description: A merchant's gun, which shares the light turrets' rounds.
category: weapons
solids:
  - {box: [0.7, 0.6, 2], at: [0, 0.3, 0], material: airframe, fill: 0.2}
model:
  - loft:
      - {z: -1.3, y: 0.36, size: 0.4, cut: 0.1}
      - {z: -0.8, y: 0.3, size: [0.7, 0.6], cut: 0.12}
      - {z: 1, y: 0.3, size: [0.7, 0.6], cut: 0.12}
    material: armour-plate
  - {cylinder: {radius: 0.14, length: 1.4}, sides: 8, at: [0, 0.36, -2], material: machinery}
guns:
  - at: [0, 0.36, -2.75]
    speed: 1200
    range: 1500
    damage: 11
    interval: 0.25
    shot_mass: 0.08
    ammunition: light
    heat: 0.06
    cooling: 0.15
magazine: {ammunition: light, count: 900, mass: 0.1}
