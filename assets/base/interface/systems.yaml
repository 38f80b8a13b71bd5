controls:
  - {group: Autopilot, label: Fly the course, request: travel, keys: ["0", Pad Back + Pad Left], parks_throttle: true}
  - {group: Autopilot, label: Target a gate, request: target_gate, keys: ["9", Pad Back + Pad Right]}
readouts:
  - {place: top, text: "{player.bearings.name}  ·  {player.bearings.holder}"}
  - {place: top, size: small, text: "{player.bearings.warning}", color: target, when: player.bearings.warning}
  - {place: center, text: "{player.bearings.prompt}", color: good, when: player.bearings.prompt}
  - {place: left, label: CREDITS, text: "{player.status.credits}"}
  - {place: left, label: HOLD, text: "{player.bearings.cargo}", when: player.bearings.cargo}
  - {place: left, label: FLY TO, key: travel, text: "{player.bearings.next_name}",
     when: player.bearings.next_name, unless: player.bearings.is_travelling}
  - {place: left, label: BOUND FOR, text: "{player.bearings.next_name}", when: player.bearings.is_travelling}
