trigger: {when: ship.missiles.lock, above: 0.1, below: 0.99, every: 0.25}
seconds: 0.08
loudness: -34
layers:
  - {pitch: 880, attack: 0.003, hold: 0.015, decay: 0.06}
