name: Rotary cannon
description: A hail of light rounds at short range. It soon overheats.
category: weapons
solids:
  - {box: [0.5, 0.5, 1.5], at: [0, 0.25, 0], material: airframe, fill: 0.26}
model:
  - loft: [{z: -0.75, y: 0.25, size: 0.44, cut: 0.12}, {z: -0.4, y: 0.25, size: 0.5, cut: 0.1}, {z: 0.75, y: 0.25, size: 0.5, cut: 0.1}]
    material: armour-plate
  - {box: [0.53, 0.2, 0.7], at: [0, 0.25, 0.25], material: airframe}
  - {cylinder: {radius: 0.04, length: 1.5}, sides: 6, at: [0.1, 0.15, -1.5], repeat: {count: 2, step: [0, 0.2, 0]}, twin: x, material: nozzle-alloy}
  - {cylinder: {radius: 0.2, length: 0.12}, sides: 8, at: [0, 0.25, -2], repeat: {count: 2, step: [0, 0, 0.8]}, material: machinery}
guns:
  - {at: [0, 0.25, -2.3], speed: 1100, range: 1000, damage: 4, interval: 0.067, spread: 0.6, shot_mass: 0.08, ammunition: light, heat: 0.028, cooling: 0.17}
magazine: {ammunition: light, count: 1200, mass: 0.1}
