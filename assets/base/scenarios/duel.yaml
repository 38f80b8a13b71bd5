name: Duel
description: One against one, with no second life. The last ship flying wins.
order: 3
ship: interceptor
bots: 1
extends: rules
states:
  match: {objective: Be the last ship flying}
  launch: {ship: rival, radius: 900, respawn: 0}
doing: [last_one_flying]
entities:
  - states:
      scatter:
        entity: rock
        designs: [asteroid-3, asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 50
        inner: 400
        outer: 2600
        height: 0.5
        gap: 120
    doing: [scatter]
