# Drawn from each ship's lens to its load: a thin core in a wide cone.
reaches: tractor.load
from: tractor.lens
layers:
  - {color: [0.2, 1, 0.6], strength: 0.5, radius: 0.5, taper: 8, least_radius: 0.006, length: 1, tail: 0.6}
  - {color: [0.7, 1, 0.85], strength: 2.5, radius: 0.12, taper: 3, least_radius: 0.0018, length: 1, tail: 0.8}
  - {color: [0.4, 1, 0.7], strength: 3, radius: 0.8}
