# A plate that is struck: a tick, a thud, and partials in no harmony.
seconds: 0.5
takes: 6
loudness: -18
reach: 70
vary: 2
reverb: 0.08
drive: 2
layers:
  - {wave: noise, high_pass: 1800, attack: 0.0005, decay: 0.05, level: -9}
  - {pitch: [240, 90], glide: 0.015, attack: 0.001, decay: 0.18, level: -2}
  - {pitch: 410, fm: [1.47, 2.5], notes: [0, 9.3, 17.6], attack: 0.001, decay: 0.36, level: -4, scatter: 3}
  - {wave: pink, band_pass: [1600, 500], glide: 0.04, decay: 0.2, level: -3}
  - {wave: crackle, pitch: [500, 40], band_pass: 3800, resonance: 5, decay: 0.5, level: -17, scatter: 3}
