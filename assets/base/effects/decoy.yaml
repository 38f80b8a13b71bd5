# The flare itself; the server says how long it burns.
seconds: 5
layers:
  - {color: [1, 0.95, 0.85], strength: 12, fade: 0.4, radius: 0.6, least_radius: 0.005}
  - {color: [1, 0.45, 0.25], strength: 1.3, fade: 0.6, radius: 2.6, least_radius: 0.016}
