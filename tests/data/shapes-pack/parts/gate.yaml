# A square frame, 0.2 m thick, round a gap 4 m wide.
solids:
  - {box: [12, 4, 0.2], at: [0, 4, 0], material: steel}
  - {box: [12, 4, 0.2], at: [0, -4, 0], material: steel}
  - {box: [4, 4, 0.2], at: [4, 0, 0], material: steel}
  - {box: [4, 4, 0.2], at: [-4, 0, 0], material: steel}
