name: Twin turret
description: A warship's turret, which fires heavy rounds at whatever it can bear on.
category: weapons
solids:
  - {box: [1.75, 1.25, 1.75], at: [0, 0.625, 0], material: airframe, fill: 0.1}
model:
  - {cylinder: {radius: 0.88, end_radius: 0.78, length: 0.3}, rotate: [-90, 0, 0], at: [0, 0.15, 0], material: machinery}
  - loft:
      - {z: -0.85, x: 0.56, y: 0.55, size: [0.3, 0.4], cut: 0.08}
      - {z: -0.3, x: 0.62, y: 0.75, size: [0.44, 0.9], cut: 0.14}
      - {z: 0.9, x: 0.58, y: 0.68, size: [0.36, 0.7], cut: 0.12}
    twin: x
    material: airframe
    joint: yaw
  - {box: [0.82, 0.56, 1.3], at: [0, 0.85, 0], bevel: 0.12, material: armour-plate, joint: pitch}
  - {cylinder: {radius: 0.13, length: 0.8}, sides: 8, at: [0.2, 0.85, -1], twin: x, material: machinery, joint: pitch}
  - {cylinder: {radius: 0.075, length: 1.5}, sides: 8, at: [0.2, 0.85, -2.1], twin: x, material: nozzle-alloy, joint: pitch}
guns:
  - at: [0, 0.85, -2.9]
    speed: 1000
    range: 1300
    damage: 8
    interval: 0.4
    spread: 0.4
    shot_mass: 0.4
    ammunition: heavy
    heat: 0.08
    cooling: 0.16
    effect: heavy-shot
    turret: {pivot: [0, 0.85, 0], yaw_rate: 70, pitch_rate: 55, lowest: -8}
magazine: {ammunition: heavy, count: 400, mass: 0.5}
