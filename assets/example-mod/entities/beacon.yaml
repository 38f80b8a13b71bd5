# The base game's guns and blasts harm whatever has `health`.
states:
  form: {design: beacon, fixed: true}
  health: {max: 600}
  beacon: {}
