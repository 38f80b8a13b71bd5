trigger: {when: ship.power.drained}
seconds: 0.8
loudness: -23
layers:
  - {wave: saw, pitch: [440, 70], low_pass: [2200, 250], resonance: 2, glide: 0.25, attack: 0.01, hold: 0.15, decay: 0.8}
