seconds: 0.4
group: interface
loudness: -26
reverb: 0.15
layers:
  - {pitch: 587.3, fm: [2, 0.9], notes: [0, 7], every: 0.055, attack: 0.003, decay: 0.3}
