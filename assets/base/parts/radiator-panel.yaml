name: Radiator
description: A glowing vane, for looks. It weighs little, and has a flat tip.
category: wings
solids:
  - {box: [0.25, 3, 2], at: [0, 1.5, 0], material: airframe, fill: 0.06}
model:
  - {box: [0.25, 0.25, 2], at: [0, 0.125, 0], repeat: {count: 2, step: [0, 2.75, 0]}, bevel: 0.05, material: airframe}
  - {box: [0.08, 2.6, 1.8], at: [0, 1.5, 0], material: armour-plate}
  - {box: [0.11, 2.3, 0.07], at: [0, 1.5, -0.6], repeat: {count: 4, step: [0, 0, 0.4]}, material: radiator-glow}
