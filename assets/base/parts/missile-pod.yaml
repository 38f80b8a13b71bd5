name: Missile pod
description: Holds one missile, and throws it clear.
category: weapons
solids:
  - {box: [0.44, 0.38, 2], at: [0, 0.19, 0], material: airframe, fill: 0.04}
model:
  - loft:
      - {z: -1, y: 0.1, size: [0.3, 0.2], cut: 0.05}
      - {z: -0.7, y: 0.19, size: [0.44, 0.38], cut: 0.1}
      - {z: 1, y: 0.19, size: [0.44, 0.38], cut: 0.1}
    material: hull-plate
  - {box: [0.2, 0.03, 1.5], at: [0, 0.38, 0.15], material: machinery}
missiles: {count: 1, mass: 60, at: [0, 0.19, 0], velocity: [0, 12, 0]}
