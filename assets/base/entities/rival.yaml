# A ship that other pilots are meant to shoot at.
extends: ship
states:
  quarry: {}
