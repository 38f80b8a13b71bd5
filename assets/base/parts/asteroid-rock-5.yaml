name: Anvil rock
# The lumps overlap, and `fill` allows for what that counts twice.
solids:
  - rock: {size: [39.6, 27.7, 21.8], seed: 500, points: 110}
    material: dark-rock
  - rock: {size: [24.8, 24.1, 24.5], seed: 501, points: 48}
    at: [13.4, -0.5, 0.6]
    material: dark-rock
    fill: 0.4
  - rock: {size: [20.4, 19, 19.6], seed: 502, points: 48}
    at: [-14.9, -1.9, 0.3]
    material: dark-rock
    fill: 0.4
  - rock: {size: [18.8, 19.4, 16.7], seed: 503, points: 48}
    at: [0.8, 0.8, -4.9]
    material: dark-rock
    fill: 0.4
  - rock: {size: [19.1, 17.8, 19.6], seed: 504, points: 48}
    at: [5.4, 4.2, 2.8]
    material: dark-rock
    fill: 0.4
  - rock: {size: [15.7, 17.8, 16.3], seed: 505, points: 48}
    at: [5.1, -8.2, -0.8]
    material: dark-rock
    fill: 0.4
  - rock: {size: [14.7, 14, 16.1], seed: 506, points: 48}
    at: [8, 7.5, -3]
    material: dark-rock
    fill: 0.4
  - rock: {size: [19.2, 19, 18.2], seed: 507, points: 48}
    at: [-6.4, -1.8, 3.4]
    material: dark-rock
    fill: 0.4
