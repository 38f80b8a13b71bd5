# For a wave that has `wingmen: true`.
extends: rival
states:
  form: {design: interceptor}
  label: {text: Wingman}
  team: {number: 1}
  paint: {color: [0.10, 0.66, 0.70]}
  mind: {behaviour: escort}
  skill: {level: regular}
