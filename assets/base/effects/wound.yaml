# Given off where a part was torn away. Its size is a multiple of the wound's radius.
seconds: 1.5
every: 0.07
drag: 0.5
layers:
  - {shape: smoke, color: [0.7, 0.45, 0.3], end_color: [0.5, 0.49, 0.52], strength: 0.6,
     fade: 1.3, radius: 0.12, end_radius: 0.7, travel: 0.5}
  - {shape: fire, color: [1, 0.62, 0.26], end_color: [0.75, 0.25, 0.08], strength: 5, fade: 1.5,
     radius: 0.18, end_radius: 0.34, travel: 0.3, life: 0.3}
  - {count: 2, color: [1, 0.8, 0.45], end_color: [1, 0.35, 0.1], strength: 5, radius: 0.022,
     least_radius: 0.0015, travel: 1.8, streak: 0.05, life: 0.5}
