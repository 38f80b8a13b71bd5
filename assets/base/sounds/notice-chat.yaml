seconds: 0.3
group: interface
loudness: -29
reverb: 0.1
layers:
  - {pitch: [620, 880], glide: 0.015, attack: 0.004, decay: 0.25}
