trigger: {when: ship.docking.serviced}
seconds: 0.9
loudness: -25
reverb: 0.2
layers:
  - {pitch: 440, fm: [2, 0.8], notes: [0, 5], every: 0.12, attack: 0.005, decay: 0.8}
