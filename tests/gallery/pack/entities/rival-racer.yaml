extends: ship
states:
  form: {design: interceptor}
  paint: {color: [0.92, 0.7, 0.12]}
  flight: {mode: newtonian}
  controls: {thrust: [0.42, -0.18, -0.62]}
