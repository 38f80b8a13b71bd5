# What a pilot flies. Whoever spawns it supplies the design and the place.
states:
  controls: {}
  flight: {braking_distance: 1000}
  thrusters: {}
  autopilot: {}
  power: {reserve: 0.25, thrust_exponent: 0.4, bank_seconds: 4}
  shield: {delay: 4}
  guns: {resume_heat: 0.4}
  missiles: {entity: missile, lock_seconds: 2, lock_cone: 20, lock_range: 1600}
  decoys: {entity: decoy, interval: 1}
  threat: {}
  targeting: {}
  health: {toughness: 240}
  parts: {}
  cargo: {}
  docking: {}
  log: {}
actions:
  - shoot
  - fire_missile
  - drop_decoy
  - next_weapon_group
  - next_turret_mode
  - power_to_engines
  - power_to_guns
  - power_to_shields
  - balance_power
  - target_missile
  - target_hangar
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
  - fly_through
  - order_attack
  - order_cover
  - order_form_up
  - undock
  - scuttle
doing: [track, man_turrets, thrust]
