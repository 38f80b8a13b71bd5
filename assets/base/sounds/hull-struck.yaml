# A blow as it is felt inside. For a crash it is the only sound.
trigger: {falls: ship.health.points, every: 0.15}
seconds: 0.6
takes: 3
loudness: -22
vary: 1.5
reverb: 0.1
drive: 2
layers:
  - {pitch: [150, 55], glide: 0.03, decay: 0.4}
  - {wave: pink, low_pass: [1200, 200], glide: 0.05, decay: 0.45, level: -2}
  - {pitch: 155, fm: [1.47, 3], notes: [0, 8.6], decay: 0.55, level: -7, scatter: 3}
