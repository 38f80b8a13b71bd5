name: Medium corner
description: Tapers off the side of a 2 m wedge. Mirror it for the left.
category: hull
solids:
  - points: &body [[-1, 0, -2], [-1, 0, 2], [1, 0, 2], [-1, 2, 2]]
    material: airframe
    fill: 0.062
model:
  - {points: *body, bevel: 0.05, material: airframe}
  - points: [[-0.76, 0.28, -0.9], [0.46, 0.28, 1.54], [-0.76, 1.5, 1.54], [-0.8, 0.2, 1.54]]
    material: hull-plate
