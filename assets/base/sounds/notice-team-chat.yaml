seconds: 0.4
group: interface
loudness: -28
reverb: 0.1
layers:
  - {pitch: [620, 880], glide: 0.015, notes: [0, 5], every: 0.08, attack: 0.004, decay: 0.25}
