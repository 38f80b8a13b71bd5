seconds: 5
group: music
loudness: -15
reverb: 0.9
layers:
  - {pitch: 587.33, fm: [1, 1.1], attack: 0.012, decay: 5}
  - {pitch: 2349.3, attack: 0.004, decay: 0.9, level: -22}
  - {pitch: 588.2, start: 0.75, attack: 0.05, decay: 4, level: -13}
