# What a pilot flies. Whoever spawns it supplies the design and the place.
states:
  controls: {}
  flight: {braking_distance: 1000}
  thrusters: {}
  autopilot: {}
  guns: {}
  targeting: {}
  health: {toughness: 200}
  parts: {}
  cargo: {}
  docking: {}
actions:
  - shoot
  - next_target
  - choose_target
  - next_part
  - choose_part
  - next_flight_mode
  - set_flight_mode
  - goto
  - approach
  - follow
  - match_speed
  - dock
  - order_attack
  - order_cover
  - order_form_up
  - undock
  - scuttle
doing: [track, thrust]
