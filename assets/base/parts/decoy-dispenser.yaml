name: Decoy dispenser
description: Throws flares outward and astern.
category: weapons
solids:
  - {box: [0.6, 0.36, 0.7], at: [0, 0.18, 0], material: airframe, fill: 0.06}
model:
  - {box: [0.6, 0.34, 0.7], at: [0, 0.17, 0], bevel: 0.05, material: machinery}
  - {box: [0.14, 0.03, 0.12], at: [0.12, 0.35, -0.19], repeat: {count: 3, step: [0, 0, 0.19]}, twin: x, material: lamp-amber, glow: 0.6}
decoys: {count: 6, mass: 3, at: [0, 0.18, 0], velocity: [0, 45, 20]}
