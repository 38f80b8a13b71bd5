# A pop, and a flare that fizzes away.
seconds: 1.8
takes: 2
loudness: -22
vary: 1
reverb: 0.12
layers:
  - {pitch: [520, 130], glide: 0.015, attack: 0.001, decay: 0.14}
  - {wave: noise, band_pass: [6000, 2400], resonance: 1.2, glide: 0.7, attack: 0.03, decay: 2.4, tremolo: [23, 0.35], level: -6}
  - {wave: crackle, pitch: [400, 50], glide: 0.6, band_pass: 3000, resonance: 2, attack: 0.03, decay: 2.6, level: -12}
