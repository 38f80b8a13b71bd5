extends: drone
states:
  label: {text: Bottle}
