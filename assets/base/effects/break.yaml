# Its size is the radius of the part that was destroyed.
seconds: 1.4
size: 2
drag: 0.2
shake: 0.7
layers:
  - {shape: smoke, count: 5, color: [0.4, 0.25, 0.17], end_color: [0.17, 0.16, 0.17],
     strength: 0.6, fade: 1.3, radius: 0.3, end_radius: 1, travel: 1.2}
  - {shape: fire, count: 6, color: [1, 0.62, 0.26], end_color: [0.75, 0.25, 0.08], strength: 5,
     fade: 2.2, radius: 0.25, end_radius: 0.7, travel: 0.8, delay: 0.1, life: 0.5}
  - {color: [1, 0.8, 0.6], strength: 4, fade: 3, radius: 1.6, least_radius: 0.02, life: 0.25,
     flash: true}
  - {count: 30, color: [1, 0.8, 0.45], end_color: [1, 0.35, 0.1], strength: 6, fade: 1.3,
     radius: 0.04, least_radius: 0.002, travel: 6, streak: 0.07}
