# Everyone against everyone, with a rock to run into and a drone to shoot.
ship: interceptor
bots: 1
view_range: 300
extends: rules
states:
  launch: {ship: rival, radius: 80, respawn: 0.2}
entities:
  - {extends: rock, states: {form: {design: asteroid-1}}}
  - {extends: drone, states: {form: {position: [0, 280, 0], velocity: [0, 60, 0]}}}
