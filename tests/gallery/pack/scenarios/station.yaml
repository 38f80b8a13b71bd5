ship: interceptor
sky: 9
extends: mission
states:
  start: {at: [0, 0, 300]}
objectives:
  wait: {text: Wait, survive: 100}
entities:
  - {extends: pull, states: {form: {position: [-91000, -3000, -41000]}}}
  - {extends: station, states: {form: {position: [102, -2, -545], orientation: [8, -48, 10]}}}
  - {extends: ship, states: {form: {design: interceptor, position: [-7.2, -3.6, -21], orientation: [-20, -116, 24]}}}
  - extends: ship
    states:
      form: {design: interceptor, position: [-30, 4, -58], orientation: [-20, -116, 16]}
      paint: {color: [0.92, 0.7, 0.12]}
  - {extends: ship, states: {form: {design: freighter, position: [-66, 62, -270], orientation: [-20, -116, 24]}}}
  - states:
      scatter: {entity: rock, designs: [asteroid-4, asteroid-5, asteroid-6, asteroid-7], count: 70,
                center: [0, -620, -2300], inner: 200, outer: 1500, height: 0.08}
    doing: [scatter]
