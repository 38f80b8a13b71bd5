name: Station tank
solids:
  - {box: [8, 4, 22], at: [0, 46, 0], material: machinery, fill: 0.05}
  - {sphere: [13, 13, 18], at: [0, 59, 0], material: gold-foil, fill: 0.2}
model:
  - {box: [8, 4, 22], at: [0, 46, 0], material: machinery}
  - {sphere: [13, 13, 18], at: [0, 59, 0], material: gold-foil}
  - {cylinder: {radius: 12.6, length: 1.2}, at: [0, 59, 6], twin: z, material: armour-plate}
