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
  - {box: [22, 0.6, 0.6], at: [0, 41, 100.2], around: 8, material: lamp-amber}
  - {box: [22, 0.6, 0.6], at: [0, 41, -100.2], around: 8, material: lamp-green, glow: 2}
  - {box: [0.8, 0.8, 0.8], at: [0, 47.4, 95], around: 8, twin: z, material: strobe, blink: {seconds: 2.5, radius: 5}}
  # Outside: collars, pipes, plant and windows.
  - {box: [37, 2, 8], at: [0, 44.2, 22], around: 8, twin: z, material: armour-plate}
  - {box: [38, 3, 3], at: [0, 44.4, 77], around: 8, twin: z, material: machinery}
  - {box: [1.2, 1.2, 150], at: [15.5, 44.4, 0], around: 8, twin: x, material: machinery}
  - {box: [9, 0.8, 32], at: [7, 44.1, 45], around: 8, material: machinery}
  - {box: [1, 0.3, 26], at: [4.4, 44.5, 45], repeat: {count: 3, step: [2.6, 0, 0]}, around: 8, material: window, glow: 1.1}
  - {box: [6, 2.4, 7], at: [-8, 44.6, 33], repeat: {count: 3, step: [0, 0, 11]}, around: 8, material: armour-plate}
  - {box: [5, 1.6, 12], at: [9.5, 44.4, -64], repeat: {count: 2, step: [0, 0, 26]}, around: 8, material: airframe}
  # Inside: frames, lamps, boards, and lights that run the way that ships come in.
  - {box: [26.4, 0.7, 4], at: [0, 32, -64], repeat: {count: 5, step: [0, 0, 32]}, around: 8, material: machinery}
  - {box: [17, 0.4, 0.7], at: [0, 31.6, -64], repeat: {count: 5, step: [0, 0, 32]}, around: 8, material: lamp-cyan}
  - {box: [7, 0.3, 16], at: [0, 31.9, 48], around: 4, twin: z, material: screen}
  - box: [0.7, 0.5, 0.7]
    at: [11.5, 31.8, -72]
    repeat: {count: 10, step: [0, 0, 16]}
    around: 8
    material: guide-light
    blink: {wave: [0, 0, -190], radius: 2.6}
