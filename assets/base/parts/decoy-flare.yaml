name: Decoy flare
solids:
  - {box: [0.2, 0.2, 0.25], material: aluminium, fill: 0.1111, color: "#ffe2a8", glow: 8}
