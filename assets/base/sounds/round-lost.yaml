trigger: {when: player.pilot.outcome, equals: lost}
seconds: 4
group: interface
loudness: -23
reverb: 0.5
layers:
  - {wave: saw, pitch: 146.8, low_pass: [700, 280], glide: 1, notes: [15, 12, 7, 0], start: 0.7, every: 0.35,
     attack: 0.15, hold: 0.4, decay: 2.6}
