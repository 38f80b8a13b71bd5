seconds: 3
loudness: -20
reach: 100
layers:
  - {pitch: 1000, attack: 0.02, hold: 3}
