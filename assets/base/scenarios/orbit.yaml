name: Orbit
description: A rock far heavier than it looks. Slide sideways at 32 m/s, switch to newtonian, and let go.
order: 20
ship: interceptor
extends: rules
states:
  match: {objective: "Find an orbit: 32 m/s across the pull, at 900 m"}
entities:
  - states:
      form: {design: asteroid-8, position: [0, 0, -900], fixed: true}
      label: {text: Heavy rock}
      well: {gravity: 40, radius: 150}
    doing: [{action: attract, targets: [game]}]
  - states: {form: {design: asteroid-2, position: [420, 0, -900], velocity: [-0.0, 0, 46.3], spin: [0.1, 0.2, 0]}}
  - states: {form: {design: asteroid-3, position: [-383, 0, -549], velocity: [-28.1, 0, -30.7], spin: [0.1, 0.2, 0]}}
  - states: {form: {design: asteroid-1, position: [56, 0, -1538], velocity: [37.4, 0, 3.3], spin: [0.1, 0.2, 0]}}
  - states: {form: {design: asteroid-4, position: [462, 0, -297], velocity: [-27.3, 0, 20.9], spin: [0.1, 0.2, 0]}}
  - states: {form: {design: asteroid-2, position: [-886, 0, -1057], velocity: [5.5, 0, -31.1], spin: [0.1, 0.2, 0]}}
  - states: {form: {design: asteroid-3, position: [886, 0, -1463], velocity: [15.7, 0, 24.7], spin: [0.1, 0.2, 0]}}
  - states: {form: {design: asteroid-4, position: [-325, 0, 307], velocity: [-25.9, 0, -7.0], spin: [0.1, 0.2, 0]}}
  - states: {form: {design: asteroid-3, position: [-691, 0, -2231], velocity: [21.7, 0, -11.3], spin: [0.1, 0.2, 0]}}
