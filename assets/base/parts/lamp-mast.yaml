name: Signal mast
description: Aerials and a dish, under a red light.
category: systems
solids:
  - {box: [0.5, 2, 0.5], at: [0, 1, 0], material: airframe, fill: 0.025}
model:
  - {cylinder: {radius: 0.25, end_radius: 0.1, length: 0.6}, sides: 4, rotate: [-90, 0, 0], at: [0, 0.3, 0], material: armour-plate}
  - {box: [0.06, 1.4, 0.06], at: [0, 1.28, 0], material: steel}
  - {box: [0.5, 0.035, 0.035], at: [0, 1.45, 0], repeat: {count: 2, step: [0, 0.2, 0]}, material: steel}
  - {cylinder: {radius: 0.26, end_radius: 0.05, length: 0.14}, at: [0, 0.95, -0.1], material: hull-plate, surface: plain}
  - {box: [0.09, 0.09, 0.09], at: [0, 2, 0], material: lamp-red, blink: {seconds: 2, strength: 3, radius: 0.6}}
