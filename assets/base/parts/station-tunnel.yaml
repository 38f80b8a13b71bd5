name: Docking tunnel
description: Eight walls round a bore 64 m wide and 200 m long.
solids:
  - loft: &wall
      - {z: -80, y: 32.5, size: [26.6, 1]}
      - {z: 80, y: 32.5, size: [26.6, 1]}
      - {z: -80, y: 43.5, size: [36.1, 1]}
      - {z: 80, y: 43.5, size: [36.1, 1]}
    around: 8
    material: airframe
    fill: 0.05
  - points: &lip [[13.26, 32, 80], [-13.26, 32, 80], [19.9, 48, 80], [-19.9, 48, 80], [20.7, 50, 90], [-20.7, 50, 90], [18.2, 44, 100], [-18.2, 44, 100], [15.7, 38, 100], [-15.7, 38, 100]]
    around: 8
    twin: z
    material: airframe
    fill: 0.05
model:
  - {loft: *wall, around: 8, material: hull-plate}
  - {points: *lip, around: 8, twin: z, material: airframe}
  - {box: [24, 1.6, 0.6], at: [0, 41, 100.2], around: 8, material: lamp-amber}
  - {box: [24, 1.6, 0.6], at: [0, 41, -100.2], around: 8, material: lamp-green, glow: 2}
  - box: [16, 0.5, 1.2]
    at: [0, 31.9, -64]
    repeat: {count: 5, step: [0, 0, 32]}
    around: 8
    material: lamp-cyan
  - {box: [37, 2, 8], at: [0, 44.2, 22], around: 8, twin: z, material: armour-plate}
