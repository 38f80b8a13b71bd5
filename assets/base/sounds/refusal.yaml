seconds: 0.32
group: interface
loudness: -26
layers:
  - {wave: square, pitch: 185, low_pass: 900, notes: [0, -1], every: 0.12, attack: 0.005, hold: 0.06, decay: 0.07}
