# Given off where a part was torn away. Its size is a multiple of the wound's radius.
seconds: 1.5
every: 0.07
drag: 0.25
layers:
  - {shape: smoke, color: [0.5, 0.33, 0.24], end_color: [0.3, 0.29, 0.31], strength: 0.55,
     fade: 1.4, radius: 0.12, end_radius: 0.55, travel: 0.5}
  - {shape: fire, color: [1, 0.62, 0.26], end_color: [0.9, 0.2, 0.05], strength: 6, fade: 1.5,
     radius: 0.18, end_radius: 0.34, travel: 0.3, life: 0.3}
  - {count: 2, color: [1, 0.8, 0.45], end_color: [1, 0.35, 0.1], strength: 5, radius: 0.022,
     least_radius: 0.0015, travel: 1.8, streak: 0.05, life: 0.5}
