name: Engine pylon
description: Holds the gunship's right nacelle.
category: spares
solids:
  - points: &body [[0, 0, -2.5], [0, 0.5, -1.6], [0, -0.5, -1.6], [0, 0.5, 1.8], [0, -0.5, 1.8], [0, 0, 2.7], [1.1, 0, -1.7], [1.1, 0.35, -1.1], [1.1, -0.35, -1.1], [1.1, 0.35, 1.3], [1.1, -0.35, 1.3], [1.1, 0, 1.9]]
    material: airframe
    fill: 0.08
model:
  - {points: *body, material: hull-plate}
  - cylinder: {radius: 0.09, length: 1.3}
    sides: 6
    rotate: [7, 90, 0]
    at: [0.55, 0.47, -0.3]
    repeat: {count: 3, step: [0, 0, 0.35]}
    material: gold-foil
