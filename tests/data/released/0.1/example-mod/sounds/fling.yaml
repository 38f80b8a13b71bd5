# It has an effect's name, so it plays with that effect.
seconds: 0.7
loudness: -19
reach: 150
layers:
  - {pitch: [90, 520], glide: 0.12, fm: [2, 1.5], decay: 0.6}
  - {wave: pink, band_pass: [500, 3000], glide: 0.15, resonance: 2, decay: 0.5, level: -6}
