ship: gunship
sky: 16
extends: mission
states:
  match: {objective: Return to the carrier}
objectives:
  land: {text: Dock with the carrier, dock: home}
entities:
  - {extends: pull, states: {form: {position: [0, 0, 100000]}, well: {gravity: 3}}}
  - {name: home, extends: carrier, states: {form: {position: [48, 6, -175], orientation: [8, 12, -6]}}}
  - extends: ship
    states:
      form: {design: interceptor, position: [-12, -1, -40], orientation: [4, -18, -18]}
