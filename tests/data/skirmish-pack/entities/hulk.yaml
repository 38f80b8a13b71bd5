# A ship with nobody at the controls, which only the loss of its cockpit can end.
states:
  health: {max: 1.0e8}
  parts: {}
  cargo: {}
  docking: {}
  targeting: {}
actions: [undock, next_part, choose_target, scuttle]
doing: [track]
