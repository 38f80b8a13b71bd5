# Each showing soon stops, and reaches back to the one before.
follows: missile
every: 0.04
seconds: 1.6
drag: 100
layers:
  - {color: [1, 0.72, 0.45], end_color: [0.42, 0.46, 0.55], strength: 0.75, fade: 1.6,
     radius: 0.35, end_radius: 1.5, least_radius: 0.002, length: 1, tail: 1}
  - {color: [1, 0.6, 0.25], strength: 5, radius: 0.7, least_radius: 0.006, length: 1, tail: 0.4,
     life: 0.06}
