seconds: 3
reach: 100
layers:
  - {pitch: 3000, attack: 0.02, hold: 3}
