name: Goal hoops
description: Three lit hoops, which outline a ball 220 m across.
solids:
  - {box: &segment [22, 3, 5], at: [0, 110, 0], around: 32, material: team-light}
model:
  - {box: *segment, at: [0, 110, 0], around: 32, material: team-light}
  - {box: [3, 7, 8], at: [0, 110, 0], around: 16, material: armour-plate}
  - {box: [22, 1.6, 2.5], at: [0, 78, 78], twin: z, around: 16, material: team-light}
