# Keys are named by their place on a US keyboard. Those with a label are listed on the HUD.
controls:
  - {label: "Forward, back", axis: forward, keys: [W], opposite: [S]}
  - {label: "Left, right", axis: left, keys: [A], opposite: [D]}
  - {label: "Up, down", axis: up, keys: [R], opposite: [F]}
  - {label: Roll, axis: roll-left, keys: [Q], opposite: [E]}
  - {label: Pitch, axis: pitch-up, keys: [Up], opposite: [Down]}
  - {label: Yaw, axis: yaw-left, keys: [Left], opposite: [Right]}
  - {label: Fire, hold: shoot, keys: [Mouse Left, Space]}
  - {label: Next target, request: next_target, keys: [T]}
  - {request: next_target, keys: [Mouse Right]}
  - {label: Flight mode, request: next_flight_mode, keys: [V]}
  - {label: Chat, prompt: say, keys: [Return]}
  - {label: Team chat, prompt: say_to_team, keys: [Y]}
  - {label: Scores, command: show-scores, keys: [Tab]}
  - {label: Watch another, request: watch_next, keys: [N]}
  - {label: Connection, command: toggle-connection, keys: [F3]}
  - {label: Hide these keys, command: toggle-keys, keys: [H]}
  - {command: toggle-hud, keys: [F2]}
