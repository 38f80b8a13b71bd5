trigger: {rows: objective, when: row.objective.status, equals: done}
seconds: 1.6
group: interface
loudness: -22
reverb: 0.3
layers:
  - {pitch: 349.2, fm: [2, 1.3], notes: [0, 7, 12, 16], every: 0.1, attack: 0.005, decay: 1.4}
