name: base
extends: station
states:
  health: {max: 1000}
  team: {number: 1}
  quarry: {}
