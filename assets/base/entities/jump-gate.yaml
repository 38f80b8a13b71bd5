states:
  form: {design: jump-gate, fixed: true}
