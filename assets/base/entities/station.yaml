states:
  form: {design: station, fixed: true}
  label: {text: Driftyard Station}
  hangar: {axis: [0, 0, 1], approach: 170, room: 30, reach: 35}
