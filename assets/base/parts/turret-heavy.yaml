name: Heavy turret
description: A big, slow turret for stations and carriers, which needs no ammunition. It stands on its flat underside.
solids:
  - {box: [4, 2.8, 4], at: [0, 1.4, 0], material: airframe, fill: 0.08}
model:
  - {cylinder: {radius: 2.2, length: 0.5}, rotate: [-90, 0, 0], at: [0, 0.25, 0], material: machinery}
  - loft:
      - {z: -1.8, y: 1.3, size: [1, 1.6], cut: 0.25}
      - {z: -0.8, y: 1.65, size: [1.2, 2.3], cut: 0.3}
      - {z: 1.9, y: 1.5, size: [1.2, 2], cut: 0.3}
    at: [1.35, 0, 0]
    twin: x
    material: airframe
    joint: yaw
  - {box: [0.1, 0.15, 1.6], at: [1.97, 1.9, 0.4], twin: x, material: lamp-red, joint: yaw}
  - {box: [1.5, 1.3, 2.4], at: [0, 1.8, -0.1], bevel: 0.25, material: armour-plate, joint: pitch}
  - {cylinder: {radius: 0.38, length: 1.6}, sides: 8, at: [0, 1.8, -2.1], material: machinery, joint: pitch}
  - {cylinder: {radius: 0.22, length: 3}, sides: 8, at: [0, 1.8, -4.4], material: nozzle-alloy, joint: pitch}
  - {box: [0.8, 0.5, 0.7], at: [0, 1.8, -6], bevel: 0.1, material: machinery, joint: pitch}
guns:
  - at: [0, 1.8, -6.4]
    speed: 900
    range: 1400
    damage: 9
    interval: 0.4
    spread: 0.45
    shot_mass: 0.5
    effect: heavy-shot
    turret: {pivot: [0, 1.8, 0], yaw_rate: 50, pitch_rate: 40, lowest: -12}
