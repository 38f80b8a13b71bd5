trigger: {when: ship.threat.missile, every: 0.6}
seconds: 0.4
loudness: -19
layers:
  - {wave: square, pitch: 1175, low_pass: 2600, notes: [0, -5, 0, -5], every: 0.08, attack: 0.004, hold: 0.05, decay: 0.04}
