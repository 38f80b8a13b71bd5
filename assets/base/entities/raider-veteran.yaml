extends: raider
states:
  label: {text: Veteran}
  paint: {color: [0.45, 0.08, 0.30]}
  health: {toughness: 140}
  skill: {level: regular}
