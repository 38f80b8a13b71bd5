solids: [{box: [1, 1, 1], material: steel, fill: 0.02}]
guns:
  - at: [0, 0.3, -1]
    interval: 0.05
    spread: 2
    shot_mass: 0
    turret: {pivot: [0, 0.3, 0], yaw_rate: 60, pitch_rate: 30, yaw_limit: 150, lowest: -60, highest: 70}
