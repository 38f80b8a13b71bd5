controls:
  - hold: shoot
    keys: [Spcae]
