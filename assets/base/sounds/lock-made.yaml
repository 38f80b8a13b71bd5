trigger: {when: ship.missiles.lock, above: 0.99}
seconds: 0.5
loudness: -25
layers:
  - {pitch: 880, attack: 0.004, hold: 0.04, decay: 0.05}
  - {pitch: 1319, fm: [2, 0.4], start: 0.07, attack: 0.004, hold: 0.18, decay: 0.25}
