seconds: 0.7
group: interface
loudness: -25
reverb: 0.15
layers:
  - {pitch: [620, 660], glide: 0.015, notes: [0, 4, 7], every: 0.11, attack: 0.004, decay: 0.35}
