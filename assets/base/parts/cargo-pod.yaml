name: Cargo pod
description: A freighter's box, in the ship's paint.
category: holds
hold: 12000
solids:
  - {box: [2.6, 2.6, 5.6], material: airframe, fill: 0.1}
model:
  - {box: [2.46, 2.46, 5.5], bevel: 0.14, material: airframe}
  - {box: [2.6, 2.6, 0.3], at: [0, 0, 2.45], twin: z, material: armour-plate}
  - {box: [2.52, 2.52, 0.8], material: hull-plate}
  - {box: [2.54, 2.54, 0.12], at: [0, 0, 0.85], repeat: {count: 3, step: [0, 0, 0.5]}, twin: z, material: airframe, surface: plain}
