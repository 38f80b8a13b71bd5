# What every pilot flies. Any ship gets a short beam here; a tractor emitter makes it a long one.
extends: rival
states:
  tractor: {}
actions: [grab, fling]
