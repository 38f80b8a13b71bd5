# Teams with no scenery, so close together that a fight starts at once.
ship: interceptor
bots: 1
extends: rules
states:
  launch: {ship: rival, radius: 80, respawn: 0}
  teams:
    rounds_to_win: 2
    pause: 0.5
    sides:
      - {name: Blue, paint: [0, 0, 1]}
      - {name: Red, paint: [1, 0, 0]}
doing: [team_rounds]
