# The game master's view. Its keys work only there, so they may share with the flight's.
game_master:
  titles: [label.text, pilot.name]
  routes:
    - {points: route.waypoints, passed: route.passed, loop: route.loop, flown_by: mind}

controls:
  - {group: Screen, label: Game master's view, command: game-master, gives_way: true, keys: [F7]}

  - {group: Editing, label: Take hold with a pad, command: edit-point, gives_way: true, keys: [Pad A]}
  - {group: Editing, label: Drag up or down (hold), command: edit-height,
     gives_way: true, keys: [Left Shift, Pad X]}
  - {group: Editing, label: Turn it left, command: edit-turn-left,
     gives_way: true, keys: [{key: Q, mode: repeat}, {key: Pad LB, mode: repeat}]}
  - {group: Editing, label: Turn it right, command: edit-turn-right,
     gives_way: true, keys: [{key: E, mode: repeat}, {key: Pad RB, mode: repeat}]}
  - {group: Editing, label: Go to it, command: edit-look, gives_way: true, keys: [G, Pad RS]}
  - {group: Editing, label: Draw its route, command: edit-route, gives_way: true, keys: [T, Pad LS]}
  - {group: Editing, label: Delete it, command: edit-delete, gives_way: true, keys: [Delete, Pad RT]}
  - {group: Editing, label: Undo, command: edit-undo, gives_way: true, keys: [Backspace, Pad B]}
  - {group: Editing, label: Go to the panels, command: edit-panels, gives_way: true, keys: [Tab, Pad Y]}
  - {group: Editing, label: Save the scene, command: edit-save, gives_way: true, keys: [F6]}

  - {group: Time, label: Pause or resume, command: edit-pause, gives_way: true, keys: [Space, Pad Left]}
  - {group: Time, label: On a tick, command: edit-step,
     gives_way: true, keys: [{key: ".", mode: repeat}, {key: Pad Right, mode: repeat}]}
  - {group: Time, label: Slower, command: edit-slower, gives_way: true, keys: ["-"]}
  - {group: Time, label: Faster, command: edit-faster, gives_way: true, keys: ["="]}
