states:
  form: {design: station, fixed: true}
  label: {text: Driftyard Station}
