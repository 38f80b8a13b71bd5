# Empty, with a ship that flies, at rest at the origin.
ship: interceptor
extends: rules
states:
  launch: {ship: rival, respawn: 0}
