# A racer that a player can beat: its short braking distance keeps its speed down.
extends: rival
states:
  flight: {braking_distance: 150}
