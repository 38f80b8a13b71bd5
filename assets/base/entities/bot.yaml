# A pilot has no form. The rules give it ships.
states:
  pilot: {}
