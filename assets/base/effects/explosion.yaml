# Its size is the radius of what blew up.
seconds: 2.8
size: 8
drag: 0.4
shake: 1
layers:
  - {shape: smoke, count: 9, color: [0.42, 0.24, 0.15], end_color: [0.17, 0.16, 0.17],
     strength: 0.9, fade: 1.3, radius: 0.8, end_radius: 2.6, travel: 2.4, delay: 0.05, life: 0.95}
  - {shape: fire, count: 14, color: [1, 0.62, 0.26], end_color: [0.9, 0.2, 0.05], strength: 9,
     fade: 2.2, radius: 0.6, end_radius: 2, travel: 2, delay: 0.1, life: 0.65}
  - {shape: ring, color: [1, 0.75, 0.55], end_color: [0.4, 0.55, 1], strength: 1.1, fade: 2.5,
     radius: 0.5, end_radius: 7, life: 0.3}
  - {color: [1, 0.8, 0.6], end_color: [1, 0.4, 0.15], strength: 6, fade: 3, radius: 5,
     least_radius: 0.04, life: 0.35}
  - {count: 60, color: [1, 0.8, 0.45], end_color: [1, 0.35, 0.1], strength: 6, fade: 1.3,
     radius: 0.07, least_radius: 0.0022, travel: 10, streak: 0.09, life: 0.85}
