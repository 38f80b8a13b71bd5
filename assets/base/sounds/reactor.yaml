# So that a ship that coasts is not dead silent.
seconds: 4
loop: true
follows: power
loudness: -44
reach: 30
layers:
  - {wave: triangle, pitch: 73.4, notes: [0, 12.03, 19], low_pass: 400}
  - {wave: pink, low_pass: 450, tremolo: [0.25, 0.15], level: -2}
