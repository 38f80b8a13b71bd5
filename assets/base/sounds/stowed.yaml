# Goods come aboard in flight.
trigger: {rises: ship.cargo.mass, unless: ship.docking.host, every: 0.3}
seconds: 0.25
group: interface
loudness: -30
layers:
  - {pitch: 620, fm: [2.4, 1.2], notes: [0, 7], every: 0.05, decay: 0.18}
