name: Large corner
description: Tapers off the side of a 3 m wedge. Mirror it for the left.
category: hull
solids:
  - points: &body [[-1.5, 0, -3], [-1.5, 0, 3], [1.5, 0, 3], [-1.5, 3, 3]]
    material: airframe
    fill: 0.053
model:
  - {points: *body, bevel: 0.075, material: airframe}
  - points: [[-1.14, 0.48, -1.44], [0.75, 0.48, 2.34], [-1.14, 2.37, 2.34], [-1.2, 0.3, 2.31]]
    material: hull-plate
