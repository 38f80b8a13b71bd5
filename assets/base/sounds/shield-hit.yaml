# Soft and electric, so that it is never taken for a hit on the hull.
seconds: 0.55
takes: 4
loudness: -20
reach: 70
vary: 1.2
reverb: 0.2
layers:
  - {pitch: [900, 330], glide: 0.05, fm: [0.5, 2.5], attack: 0.004, decay: 0.45, tremolo: [38, 0.5], scatter: 1.5}
  - {wave: noise, band_pass: [5200, 1300], resonance: 5, glide: 0.09, attack: 0.003, decay: 0.4, level: -6, scatter: 2}
  - {pitch: [170, 100], glide: 0.04, attack: 0.004, decay: 0.25, level: -5}
