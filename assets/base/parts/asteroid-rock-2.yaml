name: Shard rock
# The lumps overlap, and `fill` allows for what that counts twice.
solids:
  - rock: {size: [11.2, 6.1, 6.7], seed: 200, points: 74}
    material: dark-rock
  - rock: {size: [5.4, 6.5, 5.2], seed: 201, points: 36}
    at: [4, 0.2, -0.3]
    material: dark-rock
    fill: 0.4
  - rock: {size: [6.7, 5.6, 5.7], seed: 202, points: 36}
    at: [-4, 0.2, 0.1]
    material: dark-rock
    fill: 0.4
  - rock: {size: [3.9, 3.9, 4.5], seed: 203, points: 36}
    at: [1.2, 0.2, -2]
    material: dark-rock
    fill: 0.4
  - rock: {size: [4.8, 5.7, 5.2], seed: 204, points: 36}
    at: [2, 0.7, 1.1]
    material: dark-rock
    fill: 0.4
