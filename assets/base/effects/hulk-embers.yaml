# Given off by a wreck that has goods aboard.
seconds: 3
every: 0.5
layers:
  - {shape: smoke, color: [0.45, 0.42, 0.4], strength: 0.25, fade: 1.3, radius: 0.3, end_radius: 0.9, travel: 1}
  - {count: 3, color: [1, 0.7, 0.35], end_color: [1, 0.3, 0.1], strength: 5, radius: 0.02,
     least_radius: 0.0015, travel: 1.4, life: 0.6}
