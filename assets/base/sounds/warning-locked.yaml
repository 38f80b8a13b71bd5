trigger: {when: ship.threat.locked, unless: ship.threat.missile, every: 1.1}
seconds: 0.45
loudness: -23
layers:
  - {wave: square, pitch: 698, low_pass: 1700, notes: [0, 0], every: 0.17, attack: 0.006, hold: 0.08, decay: 0.08}
