name: Light magazine
description: More rounds for every light gun and light turret on the ship.
category: weapons
solids:
  - {box: [0.75, 0.25, 1], at: [0, 0.125, 0], material: armour-plate, fill: 0.04}
model:
  - {box: [0.75, 0.24, 1], at: [0, 0.12, 0], bevel: 0.07, material: armour-plate}
  - {box: [0.5, 0.03, 0.1], at: [0, 0.245, 0.22], twin: z, material: gold-foil}
magazine: {ammunition: light, count: 600, mass: 0.1}
