seconds: 2
loop: true
follows: missile
loudness: -24
reach: 45
vary: 1
layers:
  - {wave: pink, band_pass: 1900, resonance: 1.5, tremolo: [43, 0.3]}
  - {wave: noise, band_pass: 1250, resonance: 35, level: -2}
  - {wave: pink, low_pass: 500, level: -4}
