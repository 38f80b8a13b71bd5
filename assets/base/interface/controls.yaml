# Keys are named by their place on a US keyboard or an Xbox pad. Those with a label are on the page of keys.
controls:
  - {group: Flying, label: "Forward, back", hint: Thrust, axis: forward, keys: [W, Pad LS Y], opposite: [S]}
  - {group: Flying, label: "Left, right", hint: Slide, axis: left, keys: [A], opposite: [D, Pad LS X]}
  - {group: Flying, label: "Up, down", hint: Lift, axis: up, keys: [R, Pad Up], opposite: [F, Pad Down]}
  - {group: Flying, label: Roll, hint: Roll, axis: roll-left, keys: [Q, Pad LB], opposite: [E, Pad RB]}
  - {group: Flying, label: Pitch, axis: pitch-up, keys: [Up, {key: Pad RS Y, curve: 2}], opposite: [Down]}
  - {group: Flying, label: Yaw, axis: yaw-left, keys: [Left], opposite: [Right, {key: Pad RS X, curve: 2}]}
  - {group: Flying, label: Next flight mode, request: next_flight_mode, keys: [V, Pad LS]}
  - {group: Flying, label: Scuttle (hold), hold: scuttle, keys: [Delete, Pad Back + Pad B]}

  - {group: Weapons, label: Fire, hint: Fire, hold: shoot, keys: [Mouse Left, Space, Pad RT]}
  - {group: Weapons, label: Next target, hint: Target, request: next_target, keys: [T, Mouse Right, Pad A]}
  - {group: Weapons, label: Aim at the next part, hint: Part, request: next_part, keys: [C, Pad X]}
  - {group: Weapons, label: Zoom, hint: Zoom, command: zoom, keys: [Left Shift, {key: Pad RS, mode: toggle}]}
  - {group: Weapons, label: Fire a missile, request: fire_missile, keys: [X, Mouse Middle, Pad B]}
  - {group: Weapons, label: Drop a decoy, request: drop_decoy, keys: [Z, Pad Y]}
  - {group: Weapons, label: Target a missile, request: target_missile, keys: [I, Pad LT + Pad LS]}
  - {group: Weapons, label: Next weapon group, request: next_weapon_group,
     keys: ["8", Pad Back + Pad LS]}
  - {group: Weapons, label: Next turret mode, request: next_turret_mode, keys: [O, Pad Back + Pad LB]}

  - {group: Autopilot, label: Approach the target, request: approach,
     keys: [J, Pad LT + Pad A], parks_throttle: true}
  - {group: Autopilot, label: Follow it, request: follow, keys: [K, Pad LT + Pad X], parks_throttle: true}
  - {group: Autopilot, label: Match its speed, request: match_speed,
     keys: [M, Pad LT + Pad B], parks_throttle: true}
  - {group: Autopilot, label: Target a hangar, request: target_hangar, keys: [L, Pad LT + Pad Y]}
  - {group: Autopilot, label: Dock, request: dock, keys: [G, Pad Left], parks_throttle: true}
  - {group: Autopilot, label: Launch, request: undock, keys: [U, Pad Right], parks_throttle: true}

  - {group: Other pilots, label: Chat, prompt: say, keys: [Return, Pad Back + Pad RT]}
  - {group: Other pilots, label: Team chat, prompt: say_to_team, keys: [Y, Pad Back + Pad LT]}
  - {group: Other pilots, label: Scores (hold), command: show-scores, keys: [Tab, Pad Back + Pad X]}
  - {group: Other pilots, label: Watch another, request: watch_next, keys: [N, Pad Back + Pad RB]}

  - {group: Screen, label: Page of keys, hint: All keys, command: toggle-keys,
     keys: [H, F1, Pad Back + Pad Y]}
  - {group: Screen, label: Hide the HUD, command: toggle-hud, keys: [F2]}
  - {group: Screen, label: The connection, command: toggle-connection, keys: [F3]}
  - {group: Screen, label: Next camera, command: next-camera, keys: [B, Pad Back + Pad A]}
  - {group: Screen, label: Take a photo, command: photo, keys: [F12, Pad Back + Pad RS]}
  - {group: Screen, label: Admin's console, command: console, keys: ["`"], gives_way: true}

  - {group: Power, label: More to engines, request: power_to_engines, keys: ["1", Pad LT + Pad Up]}
  - {group: Power, label: More to guns, request: power_to_guns, keys: ["2", Pad LT + Pad Left]}
  - {group: Power, label: More to shields, request: power_to_shields, keys: ["3", Pad LT + Pad Right]}
  - {group: Power, label: Balance, request: balance_power, keys: ["4", Pad LT + Pad Down]}

  - {group: Wingmen, label: Attack my target, request: order_attack, keys: ["5", Pad LT + Pad RB]}
  - {group: Wingmen, label: Cover me, request: order_cover, keys: ["6", Pad LT + Pad LB]}
  - {group: Wingmen, label: Form up, request: order_form_up, keys: ["7", Pad LT + Pad RS]}
