name: Knuckle rock
# The lumps overlap, and `fill` allows for what that counts twice.
solids:
  - rock: {size: [58.5, 46.8, 43.9], seed: 600, points: 122}
    material: stony-rock
  - rock: {size: [30.9, 32.5, 33.4], seed: 601, points: 52}
    at: [20.8, -3.1, 1.2]
    material: stony-rock
    fill: 0.4
  - rock: {size: [29.8, 29.3, 32.9], seed: 602, points: 52}
    at: [-21.3, -0.3, 0]
    material: stony-rock
    fill: 0.4
  - rock: {size: [30.3, 28.4, 33.4], seed: 603, points: 52}
    at: [1.2, 1.2, -11.9]
    material: stony-rock
    fill: 0.4
  - rock: {size: [23.6, 26.3, 26.2], seed: 604, points: 52}
    at: [8.9, 9, 10.4]
    material: stony-rock
    fill: 0.4
  - rock: {size: [29, 29.4, 28], seed: 605, points: 52}
    at: [7.2, -13.7, -2.1]
    material: stony-rock
    fill: 0.4
  - rock: {size: [24.9, 24.3, 21.3], seed: 606, points: 52}
    at: [-13.6, 12.7, -7.3]
    material: stony-rock
    fill: 0.4
  - rock: {size: [25.3, 30.4, 28.6], seed: 607, points: 52}
    at: [10.4, -3.5, 11.4]
    material: stony-rock
    fill: 0.4
  - rock: {size: [26.9, 30.8, 32], seed: 608, points: 52}
    at: [11.1, -5.6, -9.4]
    material: stony-rock
    fill: 0.4
