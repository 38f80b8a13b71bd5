seconds: 1.5
layers:
  - {color: [1, 0.36, 0.08], strength: 3, fade: 0.3, radius: 0.42, least_radius: 0.0055,
     streak: 0.04, taper: 0.4}
  - {color: [1, 0.78, 0.5], strength: 9, fade: 0.3, radius: 0.16, least_radius: 0.0022,
     streak: 0.022, taper: 0.5}
