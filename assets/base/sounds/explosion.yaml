# The blast darkens as it spreads. Two lesser ones follow it, and then the debris.
seconds: 3.6
takes: 3
loudness: -12
reach: 260
size: 8
vary: 1.5
reverb: 0.25
drive: 3
layers:
  - {wave: noise, low_pass: [9000, 900], glide: 0.05, attack: 0.001, decay: 0.35, level: -4}
  - {pitch: [130, 36], glide: 0.09, attack: 0.003, decay: 1.5, level: -4, scatter: 2}
  - {wave: pink, low_pass: [3200, 150], glide: 0.45, attack: 0.008, hold: 0.15, decay: 4.6, tremolo: [9, 0.2]}
  - {wave: pink, band_pass: [900, 160], glide: 0.12, notes: [0, -4], start: 0.19, every: 0.27, attack: 0.006,
     decay: 0.9, level: -7, scatter: 4}
  - {wave: crackle, pitch: [900, 14], band_pass: [3000, 1100], resonance: 2.5, glide: 0.8, start: 0.05,
     attack: 0.1, decay: 4.5, level: -17}
