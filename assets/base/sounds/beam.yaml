# Two saws that beat, under a resonant whine and a sizzle.
seconds: 2
loop: true
loudness: -21
reach: 90
vary: 0.3
bend: 7
reverb: 0.1
drive: 1.5
layers:
  - {wave: saw, pitch: 110, notes: [0, 0.23], low_pass: 900, resonance: 2}
  - {pitch: 660, fm: [0.5, 1.6], vibrato: [13, 0.25], tremolo: [31, 0.3], level: -7}
  - {wave: noise, band_pass: 4200, resonance: 2.5, tremolo: [55, 0.6], level: -17}
  - {wave: crackle, pitch: 90, band_pass: 2600, resonance: 3, level: -20}
