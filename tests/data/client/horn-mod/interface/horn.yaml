controls:
  - {label: Horn, request: toot, keys: [B]}
readouts:
  - {place: top, text: "{ship.horn.toots} toots"}
