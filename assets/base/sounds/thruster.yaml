# The jets that turn a ship and slide it: a breath of gas.
seconds: 3
loop: true
loudness: -31
reach: 40
size: 0.9
vary: 0.6
bend: 3
layers:
  - {wave: pink, band_pass: 1500, resonance: 0.8}
  - {wave: noise, band_pass: 4600, resonance: 1.4, level: -15}
  - {wave: pink, low_pass: 300, tremolo: [21, 0.25], level: -5}
