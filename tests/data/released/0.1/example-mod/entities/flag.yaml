# It has no `health`, so nothing can harm it.
states:
  form: {design: flag, spin: [0, 0.8, 0]}
  flag: {drag: 0.6, patience: 15}
