seconds: 13
group: music
loudness: -26
reverb: 0.1
layers:
  - {wave: saw, pitch: 73.42, low_pass: 210, attack: 2.5, hold: 5.5, decay: 9, tremolo: [0.17, 0.1]}
