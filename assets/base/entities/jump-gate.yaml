states:
  form: {design: jump-gate, fixed: true}
  landmark: {}
  guise: {effect: gate-field}
