name: Light cannon
description: A quick-firing gun.
category: weapons
solids:
  - {box: [0.36, 0.34, 1.4], at: [0, 0.17, 0], material: airframe, fill: 0.25}
model:
  - loft:
      - {z: -0.9, y: 0.2, size: 0.22, cut: 0.05}
      - {z: -0.5, y: 0.17, size: [0.36, 0.34], cut: 0.07}
      - {z: 0.7, y: 0.17, size: [0.36, 0.34], cut: 0.07}
    material: armour-plate
  - {cylinder: {radius: 0.085, length: 0.9}, sides: 8, at: [0, 0.2, -1.3], material: machinery}
  - {cylinder: {radius: 0.05, length: 1.2}, sides: 8, at: [0, 0.2, -2.3], material: nozzle-alloy}
  - {cylinder: {radius: 0.075, length: 0.25}, sides: 8, at: [0, 0.2, -2.95], material: machinery}
guns:
  - at: [0, 0.2, -3.1]
    speed: 1400
    range: 1800
    damage: 6
    interval: 0.15
    gimbal: 5
    spread: 0.15
    shot_mass: 0.08
    ammunition: light
    heat: 0.045
    cooling: 0.17
    effect: shot
magazine: {ammunition: light, count: 900, mass: 0.1}
