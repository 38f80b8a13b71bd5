# Saws a little out of tune with each other, through a filter that opens slowly.
seconds: 16
group: music
loudness: -19
reverb: 0.7
layers:
  - {wave: saw, pitch: 293.66, notes: [-0.06, 0, 0.07], low_pass: [380, 950], glide: 4, attack: 3.5, hold: 5.5, decay: 13}
  - {pitch: 293.66, vibrato: [0.3, 0.03], attack: 3, hold: 6, decay: 13, level: -3}
