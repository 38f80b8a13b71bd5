# Mostly dark noise, which does not tire the ear. The drone and the whine tell the throttle.
seconds: 5
loop: true
loudness: -27
reach: 55
size: 1.2
vary: 0.4
bend: 7
drive: 1.3
layers:
  - {wave: pink, low_pass: 380, resonance: 0.9}
  - {wave: pink, band_pass: 900, tremolo: [17, 0.18], level: -8}
  - {wave: saw, pitch: 55, notes: [0, 12.06], low_pass: 260, resonance: 1.2, level: -4}
  - {wave: noise, band_pass: 1320, resonance: 35, level: -15}
  - {wave: noise, band_pass: 3400, level: -23}
