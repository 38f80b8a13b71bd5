seconds: 0.8
size: 8
layers:
  - {shape: ring, color: [1, 0.9, 0.6], strength: 2, radius: 4, end_radius: 0.1, least_radius: 0.01}
