extends: rival
states:
  form: {design: interceptor}
  label: {text: Raider}
  team: {number: 2}
  paint: {color: [0.92, 0.7, 0.12]}
