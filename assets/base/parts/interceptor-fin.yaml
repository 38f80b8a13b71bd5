name: Canted fin
description: The interceptor's right fin.
category: spares
solids:
  - points: [[-0.08, 0, -0.3], [0.08, 0, -0.3], [0, 0, -0.9], [-0.06, 0, 0.7], [0.06, 0, 0.7], [0.62, 1.45, 0.8], [0.58, 1.45, 1.35], [0.65, 1.45, 1.35]]
    material: airframe
    fill: 0.15
model:
  - points: [[-0.08, 0, -0.3], [0.08, 0, -0.3], [0, 0, -0.9], [-0.06, 0, 0.7], [0.06, 0, 0.7], [0.43, 1, 0.27], [0.38, 1, 1.15], [0.47, 1, 1.15]]
    material: hull-plate
  - points: [[0.43, 1, 0.27], [0.38, 1, 1.15], [0.47, 1, 1.15], [0.62, 1.45, 0.8], [0.58, 1.45, 1.35], [0.65, 1.45, 1.35]]
    material: airframe
  - {box: [0.06, 0.06, 0.12], at: [0.6, 1.43, 1.05], material: strobe, blink: {radius: 0.6}}
