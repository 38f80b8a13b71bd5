# Two clamps, and the hiss of a seal.
trigger: {when: ship.docking.host}
seconds: 1.6
loudness: -20
reverb: 0.25
drive: 1.5
layers:
  - {pitch: [150, 58], glide: 0.03, notes: [0, -2], every: 0.24, decay: 0.45}
  - {pitch: 240, fm: [1.47, 3], notes: [0, -3], every: 0.24, decay: 0.4, level: -6}
  - {wave: noise, band_pass: [4500, 2200], glide: 0.4, start: 0.45, attack: 0.06, decay: 1.3, level: -12}
