seconds: 0.4
size: 2.5
shake: 0.2
ripple: {color: [0.3, 0.7, 1], strength: 6, spread: 80, seconds: 0.8}
layers:
  - {color: [0.45, 0.8, 1], strength: 3, fade: 2, radius: 1, least_radius: 0.014, life: 0.5,
     flash: true}
  - {count: 5, color: [0.6, 0.9, 1], end_color: [0.2, 0.45, 1], strength: 5, radius: 0.05,
     least_radius: 0.0018, travel: 3, streak: 0.04}
