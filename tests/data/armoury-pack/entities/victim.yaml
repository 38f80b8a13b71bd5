extends: armed
states:
  quarry: {}
