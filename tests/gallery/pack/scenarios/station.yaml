ship: interceptor
sky: 9
extends: mission
states:
  start: {at: [0, 0, 300]}
objectives:
  wait: {text: Wait, survive: 100}
entities:
  - {extends: pull, states: {form: {position: [66000, -10000, 74000]}}}
  - {extends: station, states: {form: {position: [-135, 25, -520], orientation: [10, -22, 10]}}}
  - {extends: ship, states: {form: {design: interceptor, position: [6, -4, -21], orientation: [6, 42, 0]}}}
  - extends: ship
    states:
      form: {design: interceptor, position: [0, -13, -58], orientation: [6, 42, 0]}
      paint: {color: [0.92, 0.7, 0.12]}
  - {extends: ship, states: {form: {design: freighter, position: [-62, -30, -170], orientation: [6, 42, 0]}}}
  - {extends: carrier, states: {form: {position: [480, -190, -1000], orientation: [6, 62, 0], fixed: true}}}
