name: Obelisk
solids:
  - {box: [1, 9, 1], material: steel}
