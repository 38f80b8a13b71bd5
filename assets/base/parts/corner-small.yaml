name: Small corner
description: Tapers off the side of a 1 m wedge. Mirror it for the left.
category: hull
solids:
  - points: &body [[-0.5, 0, -1], [-0.5, 0, 1], [0.5, 0, 1], [-0.5, 1, 1]]
    material: airframe
    fill: 0.084
model:
  - {points: *body, bevel: 0.025, material: airframe}
  - points: [[-0.38, 0.16, -0.48], [0.25, 0.16, 0.78], [-0.38, 0.79, 0.78], [-0.4, 0.1, 0.77]]
    material: hull-plate
