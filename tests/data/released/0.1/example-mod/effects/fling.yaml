seconds: 0.5
size: 5
shake: 0.4
layers:
  - {shape: ring, color: [0.3, 1, 0.65], strength: 2, fade: 2, radius: 0.5, end_radius: 4}
