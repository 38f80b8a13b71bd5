# It flies like any ship, once it is given a mind.
states:
  form: {design: carrier}
  label: {text: Carrier}
  controls: {}
  flight: {braking_distance: 400}
  thrusters: {}
  guns: {}
  health: {toughness: 600}
  parts: {wreckage: 3}
  hangar: {axis: [0, 0, 1], approach: 150, room: 26, reach: 35}
doing: [man_turrets, thrust]
