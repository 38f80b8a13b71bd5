# It may go on for a long time, so it is low and seldom.
trigger: {when: ship.health.points, below: 0.3, max: ship.health.max, unless: ship.docking.host, every: 3.5}
seconds: 1
loudness: -22
reverb: 0.1
layers:
  - {wave: saw, pitch: [392, 330], glide: 0.25, low_pass: 1100, resonance: 1.5, notes: [0, 0], every: 0.36,
     attack: 0.02, hold: 0.18, decay: 0.2}
