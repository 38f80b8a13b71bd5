# Its size is the radius of what blew up.
seconds: 2.8
size: 8
drag: 0.4
shake: 1
layers:
  - {shape: smoke, count: 12, color: [0.4, 0.24, 0.16], end_color: [0.2, 0.18, 0.19],
     strength: 1.1, fade: 1.2, radius: 0.7, end_radius: 2.2, travel: 2.8, delay: 0.04, life: 0.95}
  # Shards too small to be bodies.
  - {shape: smoke, count: 26, color: [0.62, 0.58, 0.55], strength: 1, fade: 0.5, radius: 0.09,
     travel: 7}
  - {shape: fire, count: 16, color: [1, 0.62, 0.3], end_color: [0.72, 0.25, 0.08], strength: 4,
     fade: 2, radius: 0.5, end_radius: 1.5, travel: 2.6, delay: 0.08, life: 0.72}
  - {shape: fire, count: 4, color: [1, 0.85, 0.6], end_color: [1, 0.5, 0.16], strength: 7,
     fade: 2, radius: 0.6, end_radius: 1.3, travel: 0.8, life: 0.45}
  # Burning pieces, each at the head of its own flame.
  - {count: 9, color: [1, 0.62, 0.28], end_color: [0.9, 0.3, 0.08], strength: 3.5, fade: 1.8,
     radius: 0.13, travel: 7, streak: 0.45, taper: 2.6, life: 0.7}
  - {shape: ring, color: [1, 0.8, 0.6], end_color: [0.9, 0.5, 0.3], strength: 0.7, fade: 3,
     radius: 0.5, end_radius: 6, life: 0.12, flash: true}
  - {color: [1, 0.82, 0.62], end_color: [1, 0.55, 0.25], strength: 4, fade: 3, radius: 4,
     least_radius: 0.04, life: 0.2, flash: true}
  - {count: 70, color: [1, 0.8, 0.45], end_color: [1, 0.35, 0.1], strength: 6, fade: 1.3,
     radius: 0.04, least_radius: 0.0018, travel: 10, streak: 0.07, life: 0.85}
