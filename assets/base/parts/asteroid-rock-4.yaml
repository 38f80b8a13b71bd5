name: Peanut rock
# The lumps overlap, and `fill` allows for what that counts twice.
solids:
  - rock: {size: [26.7, 14.7, 16], seed: 400, points: 98}
    material: stony-rock
  - rock: {size: [13.5, 14.3, 13.7], seed: 401, points: 44}
    at: [9.5, 0.1, -0.2]
    material: stony-rock
    fill: 0.4
  - rock: {size: [12, 11.3, 11.7], seed: 402, points: 44}
    at: [-10.5, -0.1, 0.9]
    material: stony-rock
    fill: 0.4
  - rock: {size: [10.3, 9.9, 10.6], seed: 403, points: 44}
    at: [6.9, 0.3, -3.9]
    material: stony-rock
    fill: 0.4
  - rock: {size: [9.2, 9.1, 10], seed: 404, points: 44}
    at: [-0.8, 2.7, 4.2]
    material: stony-rock
    fill: 0.4
  - rock: {size: [9.9, 9, 9.5], seed: 405, points: 44}
    at: [0.9, -4.3, -0.9]
    material: stony-rock
    fill: 0.4
  - rock: {size: [11.2, 10.5, 11.1], seed: 406, points: 44}
    at: [-3.8, 3.1, -2.4]
    material: stony-rock
    fill: 0.4
