name: Teams
description: Blue against Red, with one life a round. The first team to take three rounds wins.
order: 9
ship: interceptor
bots: 5
extends: rules
states:
  match: {objective: Destroy the other team}
  launch: {ship: rival, radius: 1000, respawn: 0}
  teams:
    rounds_to_win: 3
    sides:
      - {name: Blue, paint: [0.14, 0.38, 0.86]}
      - {name: Red, paint: [0.80, 0.16, 0.12]}
doing: [team_rounds]
entities:
  - name: station
    extends: station
    states:
      form: {position: [-1300, -450, -900], orientation: [18, 35, 8]}
  - states:
      scatter:
        entity: rock
        designs: [asteroid-3, asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 60
        inner: 300
        outer: 2600
        height: 0.5
        gap: 120
    doing: [scatter]
