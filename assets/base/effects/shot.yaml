seconds: 1.5
layers:
  - {color: [1, 0.42, 0.12], strength: 7, fade: 0.3, radius: 0.6, least_radius: 0.0055,
     streak: 0.05, taper: 0.6}
