trigger: {rows: objective, when: row.objective.status, equals: failed}
seconds: 1.6
group: interface
loudness: -22
reverb: 0.3
layers:
  - {wave: saw, pitch: 349.2, low_pass: [1300, 500], glide: 0.3, notes: [0, -1, -7], every: 0.2, attack: 0.015, decay: 1}
