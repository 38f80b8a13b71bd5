extends: ship
states:
  form: {design: freighter}
  route: {waypoints: [[0, 0, -900], [900, 0, -900], [900, 700, 0]], speed: 60, dock: port}
  mind: {behaviour: hauler}
doing: [thrust, {action: load_cargo, amount: 1.0e9}]
