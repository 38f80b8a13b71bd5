# A snap, the groan of tearing metal, and what rattles loose.
seconds: 1.6
takes: 3
loudness: -16
reach: 110
size: 2
vary: 1.5
reverb: 0.18
drive: 2.5
layers:
  - {wave: noise, band_pass: [3500, 900], glide: 0.04, attack: 0.0005, decay: 0.2, level: -3}
  - {pitch: [170, 48], glide: 0.04, decay: 0.6, level: -2}
  - {wave: pink, low_pass: [2000, 180], glide: 0.2, decay: 1.5, level: -2}
  - {wave: saw, pitch: [190, 95], band_pass: [1100, 480], resonance: 7, glide: 0.4, vibrato: [17, 1.2],
     start: 0.04, attack: 0.08, decay: 1.3, level: -10, scatter: 3}
  - {pitch: 290, fm: [2.76, 2], notes: [0, 7.4, -3.2], every: 0.11, decay: 0.7, level: -13, scatter: 4}
  - {wave: crackle, pitch: [300, 15], glide: 0.4, band_pass: 2300, resonance: 8, decay: 2.2, level: -15, scatter: 3}
