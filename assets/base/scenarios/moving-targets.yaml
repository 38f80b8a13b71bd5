name: Moving targets
description: Five unarmed runners. Put your aim on the lead marker, not on the ship.
order: 2
ship: interceptor
extends: rules
states:
  match: {objective: Destroy the runners}
doing: [destroy_all]
entities:
  - states:
      scatter:
        entity: runner
        designs: [interceptor]
        count: 5
        center: [0, 0, -700]
        outer: 400
    doing: [scatter]
  - states:
      scatter:
        entity: rock
        designs: [asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 40
        inner: 1300
        outer: 3000
        height: 0.4
    doing: [scatter]
