# A contest through two gates in a line.
ship: interceptor
extends: mission
states:
  launch: {lives: 0, respawn: 0.1}
objectives:
  race: {text: Race, reach: gates, contest: true, wait: 1}
waves:
  gates: {entity: gate, places: [[0, 0, -1000], [0, 0, -2000]]}
