name: Mountain rock
# The lumps overlap, and `fill` allows for what that counts twice.
solids:
  - rock: {size: [120.4, 93.9, 84.3], seed: 800, points: 146}
    material: stony-rock
  - rock: {size: [61, 67.9, 57.7], seed: 801, points: 60}
    at: [44.5, -6.4, 1]
    material: stony-rock
    fill: 0.4
  - rock: {size: [64.8, 77.6, 73.7], seed: 802, points: 60}
    at: [-38.4, 5.2, 1.1]
    material: stony-rock
    fill: 0.4
  - rock: {size: [58.9, 54.8, 55.7], seed: 803, points: 60}
    at: [6.1, 2.8, -25.9]
    material: stony-rock
    fill: 0.4
  - rock: {size: [61.2, 58.4, 57.7], seed: 804, points: 60}
    at: [10.2, 17.9, 18.7]
    material: stony-rock
    fill: 0.4
  - rock: {size: [52.3, 58.3, 56.1], seed: 805, points: 60}
    at: [-20.1, -26.7, -3.8]
    material: stony-rock
    fill: 0.4
  - rock: {size: [56, 58.1, 53.9], seed: 806, points: 60}
    at: [14.5, 23.7, -12.1]
    material: stony-rock
    fill: 0.4
  - rock: {size: [62.7, 59.9, 63.5], seed: 807, points: 60}
    at: [24.8, -5.6, 16.2]
    material: stony-rock
    fill: 0.4
  - rock: {size: [60.3, 48.4, 52.3], seed: 808, points: 60}
    at: [7.9, -14.2, -22.2]
    material: stony-rock
    fill: 0.4
  - rock: {size: [44.3, 45.5, 42.6], seed: 809, points: 60}
    at: [1, 33.9, 10.3]
    material: stony-rock
    fill: 0.4
  - rock: {size: [50.4, 53.3, 49.1], seed: 810, points: 60}
    at: [28.9, -24.2, 8.2]
    material: stony-rock
    fill: 0.4
