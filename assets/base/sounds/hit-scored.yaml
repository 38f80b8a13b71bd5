# Most hits land too far away to be heard. A beam scores one every tick.
trigger: {rises: player.marksmanship.hits, every: 0.1}
seconds: 0.07
takes: 2
loudness: -31
vary: 0.4
layers:
  - {pitch: [2600, 1900], glide: 0.008, attack: 0.001, decay: 0.06}
  - {wave: noise, band_pass: 3600, resonance: 3, attack: 0.0005, decay: 0.02, level: -9}
