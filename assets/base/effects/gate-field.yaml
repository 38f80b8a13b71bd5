# Given off by a jump gate.
seconds: 3
every: 0.75
size: 0.5
layers:
  - {color: [0.2, 0.5, 1], strength: 0.35, fade: 0.8, radius: 0.2, end_radius: 1.3}
  - {shape: ring, color: [0.55, 0.85, 1], end_color: [0.25, 0.4, 1], strength: 0.45, fade: 1.2, radius: 0.05,
     end_radius: 1}
  - {count: 10, color: [0.7, 0.9, 1], strength: 4, radius: 0.008, least_radius: 0.0012, travel: 0.9}
