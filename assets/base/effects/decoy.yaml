# The flare itself; the server says how long it burns.
seconds: 5
layers:
  - {color: [1, 0.95, 0.8], strength: 9, fade: 0.4, radius: 1.2, least_radius: 0.006}
  - {color: [1, 0.5, 0.2], strength: 1.8, fade: 0.6, radius: 3.5, least_radius: 0.018}
