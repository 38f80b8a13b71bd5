# A practice target that flies about on its own thrusters, and never fires.
extends: rival
states:
  form: {design: interceptor}
  health: {max: 72}
  shield: {strength: 0}
  label: {text: Runner}
  paint: {color: [1.0, 0.45, 0.08]}
  mind: {behaviour: pilot}
  patrol: {center: [0, 0, -500], radius: 600, speed: 70}
