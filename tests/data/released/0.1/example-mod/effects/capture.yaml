seconds: 2.5
size: 110
layers:
  - {shape: ring, color: [1, 0.9, 0.6], strength: 1.5, fade: 2, radius: 0.3, end_radius: 2.5, flash: true}
  - {count: 150, color: [1, 0.9, 0.5], end_color: [1, 0.5, 0.2], strength: 6, radius: 0.008,
     least_radius: 0.0018, travel: 2, streak: 0.15}
