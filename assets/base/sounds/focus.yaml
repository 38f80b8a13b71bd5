seconds: 0.07
group: interface
loudness: -35
vary: 0.15
layers:
  - {pitch: 1175, fm: [2, 0.5], attack: 0.002, decay: 0.06}
