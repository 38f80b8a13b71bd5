trigger: {rises: player.pilot.kills}
seconds: 0.9
loudness: -23
reverb: 0.25
layers:
  - {pitch: 587.3, fm: [2, 1.2], notes: [0, 7, 12], every: 0.06, attack: 0.003, decay: 0.8}
