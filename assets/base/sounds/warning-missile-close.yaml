# It comes on top of the other, for the time to drop a decoy.
trigger: {when: missile.distance, below: 500, every: 0.15}
seconds: 0.1
loudness: -22
layers:
  - {pitch: 1760, attack: 0.004, hold: 0.04, decay: 0.05}
