readouts:
  - {place: bottom-left, label: SPARE SHIPS, text: "{player.pilot.spares}", when: game.launch.lives}
  - {place: result, label: Your time, text: "{player.progress.result}", when: game.mission.has_contest}
  - {place: result, label: Ships lost, text: "{player.pilot.deaths}", when: game.mission.started_at}

tables:
  - &standings
    when: game.mission.has_contest
    rows: progress
    sort: row.progress.standing
    dim: row.pilot.away
    columns:
      - {label: PILOT, text: "{row.pilot.name}"}
      - {label: GATES, text: "{row.progress.result}"}
  - {<<: *standings, place: scoreboard}
