name: Chilled cargo pod
description: A freighter's box, in bare plate.
category: holds
hold: 12000
solids:
  - {box: [2.6, 2.6, 5.6], material: airframe, fill: 0.1}
model:
  - {box: [2.46, 2.46, 5.5], bevel: 0.14, material: hull-plate, color: "#5f8794"}
  - {box: [2.6, 2.6, 0.3], at: [0, 0, 2.45], twin: z, material: armour-plate}
  - {box: [2.52, 0.5, 3.6], material: hull-plate}
