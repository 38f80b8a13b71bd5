states:
  form: {design: asteroid-1}
  health: {max: 10}
  warhead: {damage: 200, radius: 100}
