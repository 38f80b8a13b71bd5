extends: beacon
states:
  label: {text: Blue beacon}
  team: {number: 1, name: Blue}
  paint: {color: [0.14, 0.38, 0.86]}
