# Each showing soon stops, and reaches back over the three before it, which hides the joints.
follows: missile
every: 0.04
seconds: 1.8
drag: 100
layers:
  - {color: [1, 0.75, 0.5], end_color: [0.55, 0.58, 0.66], strength: 0.32, fade: 1.5,
     radius: 0.3, end_radius: 1.5, least_radius: 0.002, length: 3, tail: 0.8}
  - {color: [1, 0.6, 0.25], strength: 3, radius: 0.45, least_radius: 0.004, length: 1, tail: 0.4,
     life: 0.06}
