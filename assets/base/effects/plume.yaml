# A thruster's exhaust. Its size follows the thruster's force, and its length the throttle.
layers:
  - {color: [0.16, 0.42, 1], strength: 1.1, radius: 2.3}
  - {color: [0.2, 0.5, 1], strength: 3.2, radius: 0.95, length: 11, taper: 0.35, tail: 0.06}
  - {color: [0.5, 0.75, 1], strength: 4, radius: 1.1}
  - {color: [0.55, 0.8, 1], strength: 6, radius: 0.52, length: 6, taper: 0.3}
