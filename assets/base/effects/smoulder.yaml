# Given off by a part that is nearly destroyed. Its size is a multiple of the part's radius.
seconds: 1.2
every: 0.12
drag: 0.25
layers:
  - {shape: smoke, color: [0.52, 0.5, 0.5], strength: 0.4, fade: 1.3, radius: 0.15,
     end_radius: 0.42, travel: 0.6}
  - {color: [1, 0.8, 0.45], end_color: [1, 0.35, 0.1], strength: 5, radius: 0.016,
     least_radius: 0.0015, travel: 1.2, streak: 0.05, life: 0.4}
