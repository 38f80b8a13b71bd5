trigger: {rows: objective, when: row.objective.status, equals: active}
seconds: 1
group: interface
loudness: -26
reverb: 0.3
layers:
  - {pitch: 880, fm: [1, 0.9], notes: [0, 0], every: 0.13, attack: 0.005, decay: 0.7}
