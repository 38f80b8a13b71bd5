name: Universe
description: A career in a galaxy that runs by itself. Trade, take missions, and build better ships.
order: 5
ship: courier
saved: true
room: 49152
extends: rules
states:
  universe:
    systems: 256
    day_seconds: 1200
    past_days: 40 # that run before play begins, so that there is news and work
    leg_days: 0.1 # that a hauler or a fleet takes to cross a system
doing: [create_universe]
