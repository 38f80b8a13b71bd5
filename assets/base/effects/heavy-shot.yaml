seconds: 2
layers:
  - {color: [0.15, 1, 0.45], strength: 2.6, fade: 0.3, radius: 0.62, least_radius: 0.007,
     streak: 0.04, taper: 0.3}
  - {color: [0.7, 1, 0.8], strength: 9, fade: 0.3, radius: 0.25, least_radius: 0.003,
     streak: 0.018, taper: 0.4}
