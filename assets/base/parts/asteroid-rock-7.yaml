name: Ridge rock
# The lumps overlap, and `fill` allows for what that counts twice.
solids:
  - rock: {size: [84.3, 50.6, 59], seed: 700, points: 134}
    material: iron-rock
  - rock: {size: [42.9, 45.4, 51], seed: 701, points: 56}
    at: [29.6, 0, -1.6]
    material: iron-rock
    fill: 0.4
  - rock: {size: [41.5, 42.2, 49.8], seed: 702, points: 56}
    at: [-29.4, -1.8, -1.3]
    material: iron-rock
    fill: 0.4
  - rock: {size: [31.1, 37.5, 32.2], seed: 703, points: 56}
    at: [20.5, 1.1, -16.3]
    material: iron-rock
    fill: 0.4
  - rock: {size: [39.5, 42.1, 42.5], seed: 704, points: 56}
    at: [4.1, 7.6, 14]
    material: iron-rock
    fill: 0.4
  - rock: {size: [44.6, 43.1, 41], seed: 705, points: 56}
    at: [7.3, -10.4, -2.7]
    material: iron-rock
    fill: 0.4
  - rock: {size: [36.2, 34.4, 29.6], seed: 706, points: 56}
    at: [-11.8, 12.1, -10.3]
    material: iron-rock
    fill: 0.4
  - rock: {size: [34.4, 32.5, 31], seed: 707, points: 56}
    at: [17.7, -3.4, 17.1]
    material: iron-rock
    fill: 0.4
  - rock: {size: [36.9, 38.9, 39.6], seed: 708, points: 56}
    at: [-11.7, -5.5, -14.9]
    material: iron-rock
    fill: 0.4
  - rock: {size: [43.4, 46.9, 42.1], seed: 709, points: 56}
    at: [12, 9.2, 5]
    material: iron-rock
    fill: 0.4
