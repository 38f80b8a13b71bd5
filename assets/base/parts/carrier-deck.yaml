name: Flight deck
description: Four walls round a bay 56 m wide and 140 m long, open at both ends.
solids:
  - points: &wall [[28, 28, 70], [-28, 28, 70], [28, 28, -70], [-28, 28, -70],
                   [33, 33, 62], [-33, 33, 62], [33, 33, -56], [-33, 33, -56]]
    around: 4
    material: airframe
    fill: 0.006
model:
  - {points: *wall, around: 4, material: armour-plate}
  # Outside: armour on frames, with a trench of plant between.
  - {box: [19, 1, 20], at: [21, 33.2, -42], repeat: {count: 5, step: [0, 0, 22.5]}, twin: x, around: 4, material: hull-plate}
  - {box: [19.2, 1.1, 7], at: [21, 33.25, -42], twin: x, around: 4, material: airframe}
  - {box: [19.2, 1.1, 1.6], at: [21, 33.25, -35.8], twin: x, around: 4, material: airframe}
  - {box: [66, 0.8, 1.4], at: [0, 33.1, -30.75], repeat: {count: 4, step: [0, 0, 22.5]}, around: 4, material: machinery}
  - {box: [1, 1, 112], at: [9, 33.2, 3], twin: x, around: 4, material: machinery}
  - {box: [7, 1.6, 9], at: [-2.5, 33.4, -44], repeat: {count: 4, step: [0, 0, 30]}, around: 4, material: hull-plate}
  - {box: [3, 1.1, 5], at: [4.5, 33.3, -36], repeat: {count: 7, step: [0, 0, 14]}, twin: y, material: machinery}
  - {box: [0.3, 2.2, 108], at: [33.7, 24, 3], twin: xy, material: machinery}
  - {box: &port [0.2, 0.6, 1.2], at: [33.85, 24, -48], repeat: {count: 12, step: [0, 0, 3]}, twin: xy, material: window}
  - {box: *port, at: [33.85, 24, 6], repeat: {count: 9, step: [0, 0, 6]}, twin: xy, material: window}
  - {box: [0.6, 0.6, 0.6], at: [33, 33, -55], twin: xy, material: strobe, blink: {seconds: 2.2, radius: 4}}
  - {box: [0.6, 0.6, 0.6], at: [33, 33, 60], twin: xy, material: lamp-red, blink: {seconds: 3, radius: 3}}
  # The mouths.
  - {box: [44, 0.4, 0.8], at: [0, 28.9, 68.8], around: 4, material: lamp-amber}
  - {box: [44, 0.4, 0.8], at: [0, 28.7, -68.4], around: 4, material: lamp-green, glow: 2}
  - {box: [3.5, 0.3, 5], at: [-24.5, 31.1, 65.2], rotate: [32, 0, 0], repeat: {count: 8, step: [7, 0, 0]}, around: 4, color: "#d9a520", surface: plain}
  # Inside: frames, lamps, boards, a runway, and lights that run the way that ships come in.
  - {box: [56, 0.7, 3], at: [0, 28, -52], repeat: {count: 5, step: [0, 0, 26]}, around: 4, material: machinery}
  - {box: [22, 0.3, 0.6], at: [0, 27.6, -52], repeat: {count: 5, step: [0, 0, 26]}, around: 4, material: lamp-cyan}
  - {box: [0.2, 9, 19], at: [28, 0, -39], repeat: {count: 4, step: [0, 0, 26]}, twin: x, material: hull-plate}
  - {box: [0.3, 6, 14], at: [27.9, 12, 39], twin: xz, material: screen}
  - {box: [0.3, 0.8, 130], at: [27.9, -12, 0], twin: x, material: window, glow: 1}
  - {box: [24, 0.2, 134], at: [0, -28, 0], material: hull-plate}
  - box: [0.5, 0.4, 0.5]
    at: [13, 27.8, -66]
    repeat: {count: 12, step: [0, 0, 12]}
    twin: xy
    material: guide-light
    blink: {wave: [0, 0, -160], radius: 2.2}
