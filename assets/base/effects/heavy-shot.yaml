seconds: 2
layers:
  - {color: [0.25, 1, 0.55], strength: 7, fade: 0.3, radius: 0.95, least_radius: 0.007,
     streak: 0.055, taper: 0.5}
