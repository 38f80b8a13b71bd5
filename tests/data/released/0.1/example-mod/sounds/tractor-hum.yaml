# A throb, for as long as the player's beam holds something.
trigger: {when: ship.tractor.load}
seconds: 2
loop: true
loudness: -26
layers:
  - {wave: saw, pitch: 73, notes: [0, 7], low_pass: 420, resonance: 3, tremolo: [6, 0.5]}
  - {pitch: 587, vibrato: [3, 0.4], level: -16}
