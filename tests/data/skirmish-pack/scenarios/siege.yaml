# Drones without end. Two rounds of them are a win.
ship: interceptor
extends: mission
states:
  mission: {goes_on: true}
  launch: {lives: 1}
objectives:
  hold: {text: Hold, destroy: drones, count: 2}
waves:
  drones: {entity: drone, count: 1, per_pilot: 2, grow: 1, rounds: 0, pause: 0.5, distance: 900}
