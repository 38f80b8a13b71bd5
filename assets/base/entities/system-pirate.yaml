# Worn out, slower than a laden courier, and with no working missiles.
extends: system-ship
states:
  form: {design: interceptor}
  team: {number: 100}
  paint: {color: [0.72, 0.13, 0.10]}
  flight: {braking_distance: 500}
  missiles: {lock_range: 0}
  health: {toughness: 70}
  mind: {behaviour: fighter}
  fighter: {sight: 1100}
  skill: {level: rookie}
