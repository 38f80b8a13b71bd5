trigger: {when: ship.shield.points, below: 0.01, max: ship.shield.max}
seconds: 0.8
loudness: -22
reverb: 0.15
layers:
  - {pitch: [1100, 130], glide: 0.25, fm: [0.5, 2], tremolo: [19, 0.6], attack: 0.01, hold: 0.2, decay: 0.8}
