# Flown by the behaviour `turret`, which leaves these controls alone.
extends: rival
states:
  form: {design: interceptor}
  flight: {mode: newtonian}
  controls: {thrust: [0, 0, -0.72]}
