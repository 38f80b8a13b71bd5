name: Tail with radiators
description: The gunship's stern.
category: spares
solids:
  - loft: &body
      - {z: 0, size: [3, 2.2], cut: 0.5}
      - {z: 1.5, y: 0.15, size: [2.3, 1.7], cut: 0.45}
      - {z: 4.4, y: 0.5, size: [0.9, 0.6], cut: 0.18}
    material: airframe
    fill: 0.06
  - points: &fin [[0.35, 0.85, 1.7], [0.55, 0.7, 2.4], [0.3, 0.7, 4], [0.15, 0.8, 4], [1.65, 2.5, 3.9], [1.7, 2.5, 4.8], [1.6, 2.55, 4.8]]
    twin: x
    material: airframe
    fill: 0.08
model:
  - {loft: *body, material: hull-plate}
  - {points: *fin, twin: x, material: airframe}
  - {box: [0.9, 0.08, 1.3], at: [0, 1.05, 0.85], rotate: [4, 0, 0], material: machinery}
  - box: [0.7, 0.05, 0.08]
    at: [0, 1.12, 0.4]
    repeat: {count: 4, step: [0, -0.02, 0.3]}
    material: radiator-glow
  - {box: [0.4, 0.14, 0.06], at: [0, 0.5, 4.42], material: lamp-white}
  - {box: [0.08, 0.08, 0.16], at: [1.6, 2.5, 4.3], twin: x, material: strobe, blink: {radius: 0.8}}
