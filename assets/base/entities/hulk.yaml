# The body of a universe's wreck.
states:
  form: {design: hulk, fixed: true}
  hulk: {}
  landmark: {}
  guise: {effect: hulk-embers}
