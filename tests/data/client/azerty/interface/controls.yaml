controls:
  - {axis: forward, keys: [Z], opposite: [S]}
  - {hold: shoot, keys: [B]}
