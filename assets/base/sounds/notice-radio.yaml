# A squelch opens, and a call tone follows.
seconds: 0.36
takes: 3
group: interface
loudness: -26
layers:
  - {wave: noise, band_pass: 1900, resonance: 1.8, attack: 0.003, hold: 0.06, decay: 0.06, tremolo: [70, 0.5], level: -4, scatter: 2}
  - {wave: square, pitch: 1047, band_pass: 1400, notes: [0, 5], start: 0.1, every: 0.07, attack: 0.003, hold: 0.04, decay: 0.05}
