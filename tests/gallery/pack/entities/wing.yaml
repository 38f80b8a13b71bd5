extends: pursuer
states:
  label: {text: Rook}
  team: {number: 1}
  paint: {color: [0.1, 0.66, 0.7]}
