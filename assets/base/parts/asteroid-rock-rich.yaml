name: Rich rock
solids:
  - {rock: &body {size: [54, 44, 46], seed: 900, points: 110}, material: iron-rock}
  - {rock: &lump {size: [30, 28, 27], seed: 901, points: 48}, at: [17, 3, -4], material: iron-rock, fill: 0.4}
model:
  - {rock: *body, material: iron-rock}
  - {rock: *lump, at: [17, 3, -4], material: iron-rock}
  - {cylinder: &spar {radius: 0.3, end_radius: 3.4, length: 30}, sides: 5, at: [0, 0, -15], rotate: [62, 20, 0], material: lamp-amber, glow: 1.3}
  - {cylinder: *spar, sides: 5, at: [0, 0, -16], twin: z, material: lamp-amber, glow: 1.3}
  - loft: [{z: 2, y: 8, size: [6, 6]}, {z: 9, y: 27, size: [0.4, 0.4]}]
    around: 5
    material: lamp-amber
    glow: 1.3
  - loft: [{z: -4, y: 10, x: 4, size: [5, 5]}, {z: -16, y: 23, x: 9, size: [0.4, 0.4]}]
    around: 4
    material: lamp-amber
    glow: 1.3
  - loft: [{z: 6, y: 6, x: -3, size: [5, 5]}, {z: 23, y: 15, x: -8, size: [0.4, 0.4]}]
    around: 3
    material: lamp-amber
    glow: 1.3
