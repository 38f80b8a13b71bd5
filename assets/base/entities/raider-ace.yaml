extends: raider
states:
  label: {text: Ace}
  paint: {color: [0.10, 0.10, 0.12]}
  health: {toughness: 200}
  skill: {level: ace}
