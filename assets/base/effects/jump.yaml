# A ship goes through a gate, or comes out of one. Its size is the ship's radius.
seconds: 1.1
size: 6
shake: 0.5
layers:
  - {color: [0.7, 0.9, 1], end_color: [0.3, 0.5, 1], strength: 4, fade: 3, radius: 3.5, least_radius: 0.02,
     life: 0.5, flash: true}
  - {shape: ring, color: [0.6, 0.9, 1], end_color: [0.3, 0.4, 1], strength: 1.6, fade: 2, radius: 1,
     end_radius: 7, flash: true}
  - {count: 50, color: [0.75, 0.92, 1], end_color: [0.35, 0.5, 1], strength: 6, fade: 1.4, radius: 0.04,
     least_radius: 0.0016, travel: 9, streak: 0.1}
