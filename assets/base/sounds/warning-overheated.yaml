# Three falling notes, and steam.
trigger: {when: ship.guns.overheated}
seconds: 1.4
loudness: -22
layers:
  - {wave: square, pitch: 698, low_pass: 1600, notes: [0, -3, -8], every: 0.11, attack: 0.004, hold: 0.06, decay: 0.08}
  - {wave: noise, band_pass: [6000, 3000], glide: 0.6, attack: 0.08, hold: 0.2, decay: 1.6, level: -7}
