name: Heavy cannon
description: A slow, hard-hitting gun.
category: weapons
solids:
  - {box: [0.7, 0.6, 2], at: [0, 0.3, 0], material: airframe, fill: 0.22}
model:
  - loft:
      - {z: -1.3, y: 0.36, size: 0.4, cut: 0.1}
      - {z: -0.8, y: 0.3, size: [0.7, 0.6], cut: 0.12}
      - {z: 1, y: 0.3, size: [0.7, 0.6], cut: 0.12}
    material: armour-plate
  - {cylinder: {radius: 0.1, length: 3}, sides: 8, at: [0, 0.36, -2.8], material: nozzle-alloy}
  - {cylinder: {radius: 0.17, length: 1.1}, sides: 8, at: [0, 0.36, -1.85], material: machinery}
  - {box: [0.4, 0.24, 0.45], at: [0, 0.36, -4.4], bevel: 0.05, material: machinery}
  - {box: [0.1, 0.03, 1], at: [0, 0.61, 0], material: lamp-amber, glow: 1}
guns:
  - at: [0, 0.36, -4.65]
    speed: 820
    range: 1800
    damage: 14
    interval: 0.35
    gimbal: 5
    spread: 0.15
    shot_mass: 0.4
    ammunition: heavy
    heat: 0.09
    cooling: 0.15
    effect: heavy-shot
magazine: {ammunition: heavy, count: 300, mass: 0.5}
