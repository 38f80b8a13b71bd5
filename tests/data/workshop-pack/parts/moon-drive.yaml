name: Moon drive
maker: Ann
price: 7
solids:
  - {box: [1, 1, 2], at: [0, 0, 1], material: moonsilver, fill: 0.5}
thrusters:
  - {at: [0, 0, 2], force: [0, 0, -5e7]}
