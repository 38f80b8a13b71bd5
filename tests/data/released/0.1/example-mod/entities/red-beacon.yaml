extends: beacon
states:
  label: {text: Red beacon}
  team: {number: 2, name: Red}
  paint: {color: [0.80, 0.16, 0.12]}
