extends: rival
states:
  team: {number: 1}
doing: [track, man_turrets, thrust, shoot]
