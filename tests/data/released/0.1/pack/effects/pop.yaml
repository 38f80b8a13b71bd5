seconds: 0.5
layers:
  - {count: 10, color: [1, 0.75, 0.35], radius: 0.08, travel: 5}
