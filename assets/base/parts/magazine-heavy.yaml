name: Heavy magazine
description: More rounds for every heavy cannon on the ship.
category: weapons
solids:
  - {box: [1.4, 0.4, 1.4], at: [0, 0.2, 0], material: armour-plate, fill: 0.03}
model:
  - {box: [1.4, 0.38, 1.4], at: [0, 0.19, 0], bevel: 0.1, material: armour-plate}
  - {box: [1, 0.03, 0.14], at: [0, 0.39, 0.35], twin: z, material: gold-foil}
magazine: {ammunition: heavy, count: 300, mass: 0.5}
