name: Rail cannon
description: One fast, heavy shot a second, at long range. It needs a reactor.
category: weapons
solids:
  - {box: [0.75, 0.75, 3], at: [0, 0.375, 0], material: airframe, fill: 0.2}
model:
  - loft: [{z: -1.7, y: 0.42, size: [0.56, 0.46], cut: 0.1}, {z: -1, y: 0.375, size: 0.75, cut: 0.15}, {z: 1.5, y: 0.375, size: 0.75, cut: 0.15}]
    material: armour-plate
  - {box: [0.79, 0.36, 0.3], at: [0, 0.4, -0.5], repeat: {count: 4, step: [0, 0, 0.5]}, material: airframe}
  - loft: [{z: -5.5, x: 0.13, y: 0.42, size: [0.08, 0.14]}, {z: -1.6, x: 0.16, y: 0.42, size: [0.14, 0.32]}]
    twin: x
    material: nozzle-alloy
  - {box: [0.16, 0.05, 3], at: [0, 0.42, -3.2], material: lamp-cyan, glow: 1.2}
  - {box: [0.48, 0.34, 0.14], at: [0, 0.42, -4.2], repeat: {count: 3, step: [0, 0, 0.9]}, material: machinery}
guns:
  - {at: [0, 0.42, -5.55], speed: 2000, range: 2400, damage: 34, interval: 1, gimbal: 4, spread: 0.08, shot_mass: 0.5, ammunition: heavy, energy: 1.5e6, heat: 0.22, cooling: 0.15, effect: heavy-shot}
magazine: {ammunition: heavy, count: 150, mass: 0.5}
