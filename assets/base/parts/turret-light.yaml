name: Light turret
description: A quick turret that shoots at missiles first, and at ships otherwise.
category: weapons
solids:
  - {box: [1.2, 1.1, 1.2], at: [0, 0.55, 0], material: airframe, fill: 0.09}
model:
  - {cylinder: {radius: 0.62, end_radius: 0.52, length: 0.3}, rotate: [-90, 0, 0], at: [0, 0.15, 0], material: machinery}
  - loft:
      - {z: -0.5, y: 0.55, size: [0.26, 0.5], cut: 0.07}
      - {z: -0.2, y: 0.7, size: [0.3, 0.8], cut: 0.09}
      - {z: 0.5, y: 0.62, size: [0.3, 0.64], cut: 0.09}
    at: [0.38, 0, 0]
    twin: x
    material: hull-plate
    joint: yaw
  - {box: [0.46, 0.42, 0.8], at: [0, 0.8, -0.05], bevel: 0.08, material: armour-plate, joint: pitch}
  - {cylinder: {radius: 0.1, length: 0.5}, sides: 8, at: [0, 0.8, -0.7], material: machinery, joint: pitch}
  - {cylinder: {radius: 0.055, length: 1}, sides: 8, at: [0, 0.8, -1.4], material: nozzle-alloy, joint: pitch}
guns:
  - at: [0, 0.8, -1.95]
    speed: 1100
    range: 900
    damage: 3
    interval: 0.3
    spread: 0.5
    shot_mass: 0.08
    ammunition: light
    heat: 0.08
    cooling: 0.17
    turret: {pivot: [0, 0.8, 0], yaw_rate: 110, pitch_rate: 80, lowest: -10}
magazine: {ammunition: light, count: 900, mass: 0.1}
