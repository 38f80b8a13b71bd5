seconds: 1
takes: 4
loudness: -17
reach: 110
vary: 0.6
reverb: 0.1
drive: 3
layers:
  - {wave: noise, band_pass: [3200, 700], glide: 0.03, attack: 0.0005, decay: 0.15, level: -6, scatter: 2}
  - {pitch: [260, 52], glide: 0.03, attack: 0.001, decay: 0.55, scatter: 1}
  - {wave: saw, pitch: [700, 95], low_pass: [3000, 260], glide: 0.05, decay: 0.35, level: -7, scatter: 1}
  - {wave: pink, low_pass: [1500, 140], glide: 0.12, decay: 1.1, level: -2}
  - {pitch: 610, fm: [1.41, 3], notes: [0, -4], every: 0.07, start: 0.14, decay: 0.1, level: -23, scatter: 1.5}
