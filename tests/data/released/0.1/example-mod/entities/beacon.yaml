# The base game's guns and blasts harm whatever has `health`, and a pilot can target any `landmark`.
states:
  form: {design: beacon, fixed: true}
  health: {max: 600}
  landmark: {}
  beacon: {}
