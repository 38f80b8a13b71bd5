extends: raider
states:
  form: {design: gunship}
  label: {text: Raider gunship}
  health: {toughness: 130}
