trigger: {when: player.pilot.outcome, equals: won}
seconds: 4
group: interface
loudness: -22
reverb: 0.5
layers:
  - {wave: saw, pitch: 174.6, low_pass: [500, 1300], glide: 0.5, notes: [0, 7, 12, 16, 19], start: 0.7, every: 0.16,
     attack: 0.12, hold: 0.6, decay: 2.8}
  - {pitch: 698.5, fm: [2, 1], notes: [0, 7, 12], start: 1.34, every: 0.16, attack: 0.005, decay: 2.4, level: -5}
