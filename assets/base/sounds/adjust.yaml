seconds: 0.06
takes: 3
group: interface
loudness: -35
vary: 0.5
layers:
  - {pitch: 880, attack: 0.001, decay: 0.045}
  - {wave: noise, band_pass: 2800, resonance: 3, attack: 0.0005, decay: 0.02, level: -8}
