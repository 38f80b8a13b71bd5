extends: rock
states:
  landmark: {}
  reflex: {action: yield_ore}
