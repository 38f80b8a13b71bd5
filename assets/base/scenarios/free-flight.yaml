name: Free flight
description: A station and a carrier in a belt of asteroids, and nobody shooting. Both have hangars.
order: 10
ship: interceptor
extends: rules
states:
  match: {objective: Fly around the station and the belt}
entities:
  - name: station
    extends: station
    states:
      form: {position: [180, -30, -900], orientation: [18, 35, 8]}
  - extends: carrier
    states:
      form: {position: [-520, 60, -420], orientation: [0, 25, 0]}
      mind: {behaviour: pilot}
      patrol: {center: [-1500, 1400, -1500], radius: 700, speed: 20}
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
