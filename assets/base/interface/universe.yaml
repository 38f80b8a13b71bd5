controls:
  - {group: Screen, label: "Missions, map and market", command: career, keys: [P, F4, Pad Back + Pad Down]}
readouts:
  - {place: center, text: "Missions, market and hangar", key: command/career, when: player.status.station_name}
