name: Cobble rock
# The lumps overlap, and `fill` allows for what that counts twice.
solids:
  - rock: {size: [17.2, 13.8, 14.6], seed: 300, points: 86}
    material: iron-rock
  - rock: {size: [10.3, 8.5, 8.4], seed: 301, points: 40}
    at: [6.1, 0.9, -0.8]
    material: iron-rock
    fill: 0.4
  - rock: {size: [10.4, 12.4, 10.6], seed: 302, points: 40}
    at: [-5.2, 0.2, -0.3]
    material: iron-rock
    fill: 0.4
  - rock: {size: [10.5, 11.1, 10.5], seed: 303, points: 40}
    at: [0.7, 0.3, -4.1]
    material: iron-rock
    fill: 0.4
  - rock: {size: [10.1, 9.4, 9.1], seed: 304, points: 40}
    at: [-3.1, 1.9, 2.8]
    material: iron-rock
    fill: 0.4
  - rock: {size: [9.7, 9.3, 9.7], seed: 305, points: 40}
    at: [2.7, -3.8, -0.8]
    material: iron-rock
    fill: 0.4
