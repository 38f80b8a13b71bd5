# Something to shoot at that lasts.
states:
  form: {design: target-drone}
  health: {max: 1.0e6}
  quarry: {}
