name: Floodlight
description: A pair of white lights that face forward.
category: systems
solids:
  - {box: [0.5, 0.25, 0.25], at: [0, 0.125, 0], material: airframe, fill: 0.1}
model:
  - {box: [0.5, 0.25, 0.25], at: [0, 0.125, 0], bevel: 0.03, material: machinery}
  - {box: [0.16, 0.14, 0.02], at: [0.11, 0.13, -0.125], twin: x, material: lamp-white}
