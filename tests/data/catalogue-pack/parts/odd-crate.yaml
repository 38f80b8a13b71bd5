name: Odd crate
category: HOLD
solids:
  - {box: [1, 1, 1], material: airframe}
