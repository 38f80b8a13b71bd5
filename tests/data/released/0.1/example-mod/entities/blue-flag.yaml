extends: flag
states:
  label: {text: Blue flag}
  team: {number: 1, name: Blue}
  paint: {color: [0.14, 0.38, 0.86]}
