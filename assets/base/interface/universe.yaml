controls:
  - {group: Screen, label: "Missions, map and market", command: career, keys: [P, F4, Pad Back + Pad Down]}
readouts:
  - {place: center, text: "Missions, market and hangar", key: command/career, when: player.status.station_name}
tables:
  - place: scoreboard
    when: player.whereabouts.text
    rows: pilot
    total: game.match.pilots
    sort: row.pilot.kills
    dim: row.pilot.away
    dim_note: away
    columns:
      - {label: PILOT, text: "{row.pilot.name}"}
      - {label: WHERE, text: "{row.whereabouts.text}", width: 300}
      - {label: KILLS, text: "{row.pilot.kills}"}
      - {label: LOST, text: "{row.pilot.deaths}"}
