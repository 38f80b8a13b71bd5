# A ship of one of a universe's haulers or fleets. Its traveller gives it a route, a label and a side.
extends: rival
states:
  landmark: {}
  reflex: {action: take_offence}
