# A length of 1 reaches from the muzzle to whatever the beam strikes.
size: 0.4
layers:
  - {color: [0.75, 0.25, 1], strength: 2.2, radius: 1.3, least_radius: 0.006, length: 1, tail: 0.7}
  - {color: [1, 0.8, 1], strength: 6, radius: 0.4, least_radius: 0.0022, length: 1, tail: 0.8}
  - {color: [0.85, 0.5, 1], strength: 4, radius: 2.6}
