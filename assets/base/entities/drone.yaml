states:
  form: {design: target-drone}
  health: {max: 36}
  label: {text: Drone}
  quarry: {}
