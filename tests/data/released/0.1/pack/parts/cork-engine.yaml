name: Cork engine
solids:
  - {box: [1, 1, 2], material: cork, fill: 0.25}
thrusters:
  - {at: [0, 0, 1], force: [0, 0, -25000]}
