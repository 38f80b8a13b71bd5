# It plays with each notice of the kind `flag`.
seconds: 0.9
group: interface
loudness: -24
reverb: 0.3
layers:
  - {pitch: 587, fm: [2, 0.8], notes: [0, 7, 12], every: 0.09, attack: 0.004, decay: 0.55}
