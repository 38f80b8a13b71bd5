seconds: 0.3
layers:
  - {wave: triangle, pitch: [900, 120], decay: 0.2}
