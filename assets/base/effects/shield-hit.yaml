seconds: 0.4
size: 2.5
shake: 0.2
ripple: {color: [0.3, 0.7, 1], strength: 3.5, spread: 95, seconds: 0.7}
layers:
  - {color: [0.45, 0.8, 1], strength: 4, fade: 2, radius: 1.2, least_radius: 0.014, life: 0.5}
  - {shape: ring, color: [0.55, 0.9, 1], end_color: [0.2, 0.45, 1], strength: 1.1, fade: 1.5,
     radius: 0.3, end_radius: 1.5, least_radius: 0.008}
