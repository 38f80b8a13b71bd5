# Keys are named by their place on a US keyboard. Those with a label are on the page of keys.
controls:
  - {group: Flying, label: "Forward, back", hint: Thrust, axis: forward, keys: [W], opposite: [S]}
  - {group: Flying, label: "Left, right", hint: Slide, axis: left, keys: [A], opposite: [D]}
  - {group: Flying, label: "Up, down", hint: Lift, axis: up, keys: [R], opposite: [F]}
  - {group: Flying, label: Roll, hint: Roll, axis: roll-left, keys: [Q], opposite: [E]}
  - {group: Flying, label: Pitch, axis: pitch-up, keys: [Up], opposite: [Down]}
  - {group: Flying, label: Yaw, axis: yaw-left, keys: [Left], opposite: [Right]}
  - {group: Flying, label: Next flight mode, request: next_flight_mode, keys: [V]}
  - {group: Flying, label: Scuttle (hold), hold: scuttle, keys: [Delete]}

  - {group: Weapons, label: Fire, hint: Fire, hold: shoot, keys: [Mouse Left, Space]}
  - {group: Weapons, label: Next target, hint: Target, request: next_target, keys: [T, Mouse Right]}
  - {group: Weapons, label: Aim at the next part, hint: Part, request: next_part, keys: [C]}
  - {group: Weapons, label: Zoom (hold), hint: Zoom, command: zoom, keys: [Left Shift]}
  - {group: Weapons, label: Fire a missile, request: fire_missile, keys: [X, Mouse Middle]}
  - {group: Weapons, label: Drop a decoy, request: drop_decoy, keys: [Z]}
  - {group: Weapons, label: Target a missile, request: target_missile, keys: [I]}
  - {group: Weapons, label: Next turret mode, request: next_turret_mode, keys: [O]}

  - {group: Autopilot, label: Approach the target, request: approach, keys: [J]}
  - {group: Autopilot, label: Follow it, request: follow, keys: [K]}
  - {group: Autopilot, label: Match its speed, request: match_speed, keys: [M]}
  - {group: Autopilot, label: Target a hangar, request: target_hangar, keys: [L]}
  - {group: Autopilot, label: Dock, request: dock, keys: [G]}
  - {group: Autopilot, label: Launch, request: undock, keys: [U]}

  - {group: Other pilots, label: Chat, prompt: say, keys: [Return]}
  - {group: Other pilots, label: Team chat, prompt: say_to_team, keys: [Y]}
  - {group: Other pilots, label: Scores (hold), command: show-scores, keys: [Tab]}
  - {group: Other pilots, label: Watch another, request: watch_next, keys: [N]}

  - {group: Screen, label: This page, hint: All keys, command: toggle-keys, keys: [H]}
  - {command: toggle-keys, keys: [F1]}
  - {group: Screen, label: Hide the HUD, command: toggle-hud, keys: [F2]}
  - {group: Screen, label: The connection, command: toggle-connection, keys: [F3]}
  - {group: Screen, label: Next camera, command: next-camera, keys: [B]}
  - {group: Screen, label: Take a photo, command: photo, keys: [F12]}

  - {group: Power, label: More to engines, request: power_to_engines, keys: ["1"]}
  - {group: Power, label: More to guns, request: power_to_guns, keys: ["2"]}
  - {group: Power, label: More to shields, request: power_to_shields, keys: ["3"]}
  - {group: Power, label: Balance, request: balance_power, keys: ["4"]}

  - {group: Wingmen, label: Attack my target, request: order_attack, keys: ["5"]}
  - {group: Wingmen, label: Cover me, request: order_cover, keys: ["6"]}
  - {group: Wingmen, label: Form up, request: order_form_up, keys: ["7"]}
