states:
  form: {design: asteroid-3, fixed: true}
