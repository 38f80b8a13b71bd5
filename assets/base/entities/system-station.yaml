# The body of a universe's station. It has no `health`, so nothing destroys it.
states:
  form: {design: station, fixed: true}
  hangar: {axis: [0, 0, 1], approach: 185, room: 30, reach: 45, safe_speed: 34}
