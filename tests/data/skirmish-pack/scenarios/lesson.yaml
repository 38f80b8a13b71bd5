# Two places to visit, with wingmen and two lives.
ship: interceptor
extends: mission
states:
  launch: {lives: 2, respawn: 0.5}
objectives:
  first: {text: First, waypoints: [[0, 0, -2000]], wait: 2, radio: Begin.}
  second: {text: Second, after: first, waypoints: [[0, 0, -4000]], wait: 2}
waves:
  wing: {entity: wingman, labels: [A, B], wingmen: true, at: [0, 500, 0]}
