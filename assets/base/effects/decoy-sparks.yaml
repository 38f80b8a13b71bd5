follows: decoy
every: 0.06
seconds: 1.3
drag: 3
layers:
  - {shape: smoke, color: [1, 0.75, 0.6], end_color: [0.6, 0.58, 0.62], strength: 0.35, fade: 1.4,
     radius: 0.8, end_radius: 2.6, travel: 0.5}
  - {count: 4, color: [1, 0.9, 0.6], end_color: [1, 0.4, 0.1], strength: 5, radius: 0.06,
     least_radius: 0.0018, travel: 5, streak: 0.04, life: 0.6}
