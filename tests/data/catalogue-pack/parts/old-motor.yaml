name: Old motor
maker: Émile
solids:
  - {box: [1, 1, 2], material: steel, fill: 0.1}
thrusters:
  - {at: [0, 0, 1], force: [0, 0, -60000]}
