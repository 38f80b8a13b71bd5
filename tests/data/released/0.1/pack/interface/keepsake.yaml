controls:
  - {label: Ready, request: ready, keys: [F9]}
readouts:
  - {place: bottom-left, label: KILLS, text: "{player.pilot.kills}"}
