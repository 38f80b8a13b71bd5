# The least of the pilots' enemies: new to it, and in a worn-out ship.
extends: rival
states:
  form: {design: interceptor}
  label: {text: Raider}
  team: {number: 2}
  paint: {color: [0.72, 0.13, 0.10]}
  health: {toughness: 90}
  mind: {behaviour: fighter}
  skill: {level: rookie}
