# So that a flag can be picked out from across the field.
follows: flag
every: 0.6
seconds: 1.2
drag: 0.6
layers:
  - {shape: ring, color: [1, 0.9, 0.6], strength: 0.5, fade: 1.5, radius: 4, end_radius: 16, least_radius: 0.008}
