# A ship that a career owns, while it is flown.
extends: ship
states:
  unserviced: {}
