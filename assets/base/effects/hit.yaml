seconds: 0.5
size: 2.5
shake: 0.45
layers:
  - {color: [1, 0.7, 0.4], strength: 7, fade: 2, radius: 1.4, least_radius: 0.018, life: 0.35,
     flash: true}
  - {count: 10, color: [1, 0.75, 0.35], end_color: [1, 0.3, 0.08], strength: 5, radius: 0.08,
     least_radius: 0.002, travel: 5, streak: 0.04}
