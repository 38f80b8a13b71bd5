name: Medium corner
description: Tapers off the side of a 2 m wedge. Mirror it for the left.
category: hull
solids:
  - points: &body [[-1, 0, -2], [-1, 0, 2], [1, 0, 2], [-1, 2, 2]]
    material: airframe
    fill: 0.062
model:
  - {points: *body, bevel: 0.05, material: airframe}
  - points: [[-0.76, 0.32, -0.96], [0.5, 0.32, 1.56], [-0.76, 1.58, 1.56], [-0.8, 0.2, 1.54]]
    material: hull-plate
