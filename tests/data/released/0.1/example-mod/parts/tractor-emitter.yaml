name: Tractor emitter
description: Takes hold of anything loose within 300 m, and can throw it.
category: systems
solids:
  - {box: [0.7, 0.3, 1.4], at: [0, 0.15, 0], material: airframe, fill: 0.3}
model:
  - {box: [0.7, 0.3, 1.4], at: [0, 0.15, 0], bevel: 0.08, material: armour-plate}
  - {cylinder: {radius: 0.5, end_radius: 0.15, length: 0.4}, rotate: [28, 0, 0], at: [0, 0.65, 0], material: machinery}
  - {sphere: 0.22, at: [0, 0.76, -0.2], material: lamp-green}
# Any ship has these for as long as it has the part. Shoot it off, and the load is dropped.
gives:
  states:
    tractor: {range: 300, force: 600e3}
  actions: [grab, fling]
