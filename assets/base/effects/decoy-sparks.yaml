follows: decoy
every: 0.08
seconds: 0.9
drag: 1
layers:
  - {count: 3, color: [1, 0.9, 0.6], end_color: [1, 0.4, 0.1], strength: 5, radius: 0.1,
     least_radius: 0.0018, travel: 4, streak: 0.03}
