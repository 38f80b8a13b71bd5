# It keeps up with the missile, and so bridges the gap to its trail.
follows: missile
every: 0.04
seconds: 0.08
layers:
  - {color: [1, 0.72, 0.4], strength: 4, radius: 0.5, least_radius: 0.006, length: 1, taper: 0.6,
     tail: 0.3}
