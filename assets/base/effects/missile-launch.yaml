seconds: 0.7
size: 1.2
drag: 0.5
layers:
  - {color: [1, 0.8, 0.55], strength: 5, fade: 2, radius: 1.6, life: 0.3, flash: true}
  - {shape: smoke, count: 4, color: [0.75, 0.75, 0.78], strength: 0.45, radius: 0.4,
     end_radius: 1.4, travel: 1.2}
