# A rising rush, and the thump of the field closing.
seconds: 2.2
loudness: -17
reach: 200
reverb: 0.35
drive: 1.5
layers:
  - {wave: pink, band_pass: [300, 5200], glide: 0.35, resonance: 2, attack: 0.05, hold: 0.15, decay: 1.6, level: -3}
  - {pitch: [170, 42], glide: 0.12, attack: 0.004, decay: 1.4}
  - {pitch: [330, 990], glide: 0.3, fm: [1.5, 2], attack: 0.04, decay: 1.8, level: -14}
