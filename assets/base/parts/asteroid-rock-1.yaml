name: Boulder rock
# The lumps overlap, and `fill` allows for what that counts twice.
solids:
  - rock: {size: [6.9, 5.8, 5.2], seed: 100, points: 62}
    material: stony-rock
  - rock: {size: [3.9, 3.3, 3.5], seed: 101, points: 32}
    at: [2.4, -0.2, 0.3]
    material: stony-rock
    fill: 0.4
  - rock: {size: [4.1, 4.1, 4.2], seed: 102, points: 32}
    at: [-2.2, 0.4, -0.2]
    material: stony-rock
    fill: 0.4
  - rock: {size: [3.4, 3.6, 3.4], seed: 103, points: 32}
    at: [-0.9, 0.1, -1.2]
    material: stony-rock
    fill: 0.4
