name: Arena
description: Everyone against everyone, without end. A kill scores, and a death costs three seconds.
order: 8
ship: interceptor
bots: 4
extends: rules
states:
  match: {objective: Outscore the others, endless: true}
  launch: {ship: rival, radius: 1200}
  arena: {pilots: 32, margin: 2800}
entities:
  - name: station
    extends: station
    states:
      form: {position: [900, -500, -1700], orientation: [18, 35, 8]}
  - states:
      scatter:
        entity: rock
        designs: [asteroid-3, asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 70
        inner: 300
        outer: 2800
        height: 0.5
        gap: 120
        per_pilot: 0.13
    doing: [scatter]
