# What the game entity of a mission starts from. The pilots are team 1, and their enemies team 2.
extends: rules
states:
  mission: {}
  start: {}
  launch: {ship: rival, team: 1, lives: 3, respawn: 5, bot_name: Ally}
