# Where the shipyard's ships are tried. The menus do not list it.
name: Test flight
description: Room to fly, rocks to judge speed by, and drones that do not shoot back.
sky: 6    # the shipyard's, so that there is none to paint on the way out or back
ship: interceptor
extends: rules
states:
  match: {objective: Test flight}
entities:
  - {extends: drone, states: {form: {position: [60, 15, -350], spin: [0.2, 0.4, 0]}}}
  - {extends: drone, states: {form: {position: [-180, 70, -520], spin: [0.3, 0, 0.3]}}}
  - {extends: drone, states: {form: {position: [300, -110, -700], spin: [0, 0.5, 0.1]}}}
  - {extends: drone, states: {form: {position: [-420, -90, 260], spin: [0.4, 0.1, 0]}}}
  - states:
      scatter:
        entity: rock
        designs: [asteroid-6, asteroid-7, asteroid-8]
        count: 40
        inner: 500
        outer: 2200
        height: 0.4
    doing: [scatter]
