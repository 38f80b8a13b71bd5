trigger: {when: ship.guns.heat, above: 0.8, unless: ship.guns.overheated, every: 0.4}
seconds: 0.12
loudness: -28
layers:
  - {wave: triangle, pitch: 1397, low_pass: 4000, attack: 0.003, hold: 0.03, decay: 0.08}
