name: Light strip
description: A line of cool light.
category: systems
solids:
  - {box: [0.25, 0.06, 1.5], at: [0, 0.03, 0], material: airframe, fill: 0.1}
model:
  - {box: [0.2, 0.05, 1.5], at: [0, 0.025, 0], material: machinery}
  - {box: [0.07, 0.02, 1.36], at: [0, 0.055, 0], material: lamp-cyan, glow: 1.5}
