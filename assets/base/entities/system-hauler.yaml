extends: system-ship
states:
  form: {design: freighter}
  health: {toughness: 150}
  mind: {behaviour: hauler}
