# A carrier that coasts.
states:
  form: {design: carrier}
  health: {max: 1000}
  hangar: {axis: [0, 0, 1], room: 26, reach: 35, service: 2}
