name: Solar array
solids:
  - {box: [3, 116, 3], at: [0, 102, 0], material: hull-plate, fill: 0.05}
  - box: [22, 22, 0.6]
    at: [12.5, 74, 0]
    repeat: {count: 4, step: [0, 24, 0]}
    twin: x
    material: solar-cell
    fill: 0.05
  - {box: [2, 2, 2], at: [0, 161, 0], material: lamp-amber, fill: 0.05}
collision:
  - {box: [3, 118, 3], at: [0, 103, 0]}
  - {box: [47, 94, 0.6], at: [0, 110, 0]}
model:
  - {box: [1.2, 116, 3], at: [0, 102, 0], material: hull-plate}
  - {box: [47, 0.7, 0.6], at: [0, 63.4, 0], repeat: {count: 5, step: [0, 23.3, 0]}, material: hull-plate}
  - {box: [6.8, 21, 0.2], at: [5.2, 75, 0], repeat: {count: 4, step: [0, 23.3, 0]}, twin: x, material: solar-cell}
  - {box: [6.8, 21, 0.2], at: [12.6, 75, 0], repeat: {count: 4, step: [0, 23.3, 0]}, twin: x, material: solar-cell}
  - {box: [6.8, 21, 0.2], at: [20, 75, 0], repeat: {count: 4, step: [0, 23.3, 0]}, twin: x, material: solar-cell}
  - {box: [2, 2, 2], at: [0, 161, 0], material: lamp-amber, glow: 0.6, blink: {seconds: 3, phase: 0.5, radius: 6}}
