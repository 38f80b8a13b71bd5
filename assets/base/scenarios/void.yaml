name: Void
description: Nothing but a sky. A place to learn how a ship handles.
order: 11
ship: interceptor
sky: 7
extends: rules
states:
  match: {objective: Fly as you please}
