ship: interceptor
sky: 9
extends: mission
states:
  start: {at: [0, 0, 300]}
objectives:
  wait: {text: Wait, survive: 100}
entities:
  - {extends: pull, states: {form: {position: [-82000, 8000, -57000]}}}
  - {extends: station, states: {form: {position: [95, 5, -560], orientation: [8, -48, 10]}}}
  - {extends: ship, states: {form: {design: interceptor, position: [-7.6, -4, -23], orientation: [-16, -125, 12]}}}
  - extends: ship
    states:
      form: {design: freighter, position: [-38, 15, -140], orientation: [-16, -125, 12]}
      turrets: {mode: hold}
  - extends: carrier
    states:
      form: {position: [-520, 200, -950], orientation: [-20, -118, 14], fixed: true}
      turrets: {mode: hold}
