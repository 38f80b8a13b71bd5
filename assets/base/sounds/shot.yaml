# A crack, a falling thump, and the ring of the breech.
seconds: 0.4
takes: 5
loudness: -20
reach: 70
vary: 0.7
reverb: 0.06
drive: 2.2
layers:
  - {wave: noise, band_pass: [5000, 1400], glide: 0.02, attack: 0.0005, decay: 0.09, level: -7, scatter: 2}
  - {pitch: [420, 85], glide: 0.018, attack: 0.001, decay: 0.24, scatter: 1}
  - {wave: saw, pitch: [1500, 210], low_pass: [5000, 500], glide: 0.03, decay: 0.17, level: -7, scatter: 1.5}
  - {wave: pink, low_pass: [1800, 260], glide: 0.06, decay: 0.4, level: -5}
  - {pitch: 1130, fm: [1.41, 2], start: 0.055, attack: 0.001, decay: 0.07, level: -23, scatter: 2}
