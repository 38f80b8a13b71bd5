name: Cork run
ship: cork
extends: mission
states:
  mission: {briefing: "Fly ahead with <forward>."}
objectives:
  ahead: {text: Fly ahead, waypoints: [[0, 0, -400]], seconds: 30}
waves:
  bottles: {entity: bottle, count: 2, at: [600, 0, 0]}
triggers:
  word: {delay: 1, radio: Good luck.}
