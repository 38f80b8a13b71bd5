name: Free flight
description: A station in a belt of asteroids, and nobody shooting. Fly around it, or through it.
order: 6
ship: interceptor
extends: rules
states:
  match: {objective: Fly around the station and the belt}
entities:
  - name: station
    extends: station
    states:
      form: {position: [180, -30, -900], orientation: [18, 35, 8]}
  - states:
      scatter:
        entity: rock
        designs: [asteroid-1, asteroid-2, asteroid-3, asteroid-4, asteroid-5, asteroid-6,
                  asteroid-7, asteroid-8]
        count: 140
        inner: 200
        outer: 3000
        height: 0.3
    doing: [scatter]
