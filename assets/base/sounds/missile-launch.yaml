# The clamp lets go, and the motor lights and leaves.
seconds: 1.6
takes: 2
loudness: -18
reach: 100
vary: 0.8
reverb: 0.12
drive: 1.6
layers:
  - {pitch: [210, 70], glide: 0.025, decay: 0.22, level: -2}
  - {pitch: 520, fm: [1.41, 3], attack: 0.001, decay: 0.09, level: -11}
  - {wave: noise, band_pass: [3600, 600], resonance: 1.6, glide: 0.55, start: 0.05, attack: 0.09, hold: 0.1, decay: 1.7}
  - {wave: pink, low_pass: [900, 220], glide: 0.5, start: 0.05, attack: 0.05, decay: 1.5, tremolo: [27, 0.3], level: -2}
