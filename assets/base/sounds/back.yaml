seconds: 0.35
group: interface
loudness: -28
reverb: 0.12
layers:
  - {pitch: 587.3, fm: [1, 0.7], notes: [0, -5], every: 0.055, attack: 0.003, decay: 0.24}
