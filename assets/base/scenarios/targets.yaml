name: Targets
description: Six drones that hold still and do not shoot back.
order: 1
ship: interceptor
extends: rules
states:
  match: {objective: Destroy the drones}
doing: [destroy_all]
entities:
  - {extends: drone, states: {form: {position: [83, 20, -391], spin: [0.2, 0.4, 0]}}}
  - {extends: drone, states: {form: {position: [-260, 90, -620], spin: [0.3, 0, 0.3]}}}
  - {extends: drone, states: {form: {position: [340, -160, -820], spin: [0, 0.5, 0.1]}}}
  - {extends: drone, states: {form: {position: [-520, -120, -1150], spin: [0.4, 0.1, 0]}}}
  - {extends: drone, states: {form: {position: [700, 260, -300], spin: [0.1, 0.3, 0.3]}}}
  - {extends: drone, states: {form: {position: [-150, 320, 700], spin: [0.3, 0.3, 0]}}}
  - states:
      scatter:
        entity: rock
        designs: [asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 40
        inner: 1400
        outer: 3000
        height: 0.4
    doing: [scatter]
