states:
  form: {design: gate, fixed: true}
  label: {text: Gate}
  gate: {radius: 60}
