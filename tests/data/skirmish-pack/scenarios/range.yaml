# Empty, with no second life, for tests that place what they need.
ship: gunship
extends: rules
states:
  launch: {ship: hulk, radius: 5000, respawn: 0}
