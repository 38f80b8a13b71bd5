name: Freighter engine
description: One of the freighter's three, 2.5 m across.
category: engines
solids:
  - {cylinder: {radius: 1.25, length: 3.8}, sides: 8, at: [0, 0, 1.9], material: airframe, fill: 0.13}
model:
  - {cylinder: {radius: 1.15, end_radius: 0.8, length: 1.5}, at: [0, 0, 0.75], material: machinery}
  - {cylinder: {radius: 0.7, end_radius: 0.98, length: 1.3}, at: [0, 0, 2.4], material: engine-glow}
  - loft:
      - {z: 1.4, y: 0.76, size: [0.44, 0.1]}
      - {z: 3.8, y: 1.25, size: [0.68, 0.05]}
    around: 12
    material: nozzle-alloy
thrusters:
  - {at: [0, 0, 3.7], force: [0, 0, -995000]}
