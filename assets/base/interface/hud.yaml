readouts:
  - {place: top, text: "{game.match.objective}"}
  - {place: top, size: small, text: "{game.match.remaining} of {game.match.total} left",
     when: game.match.total, unless: game.match.endless}
  - {place: top, size: large, text: "{game.teams.score}"}
  - {place: top, size: small,
     text: "Round {game.teams.round}  ·  First to {game.teams.rounds_to_win}  ·  You fly for {player.team.name}"}

  - {place: center, size: large, text: "New ship in {player.pilot.respawn_at:countdown}",
     when: player.pilot.respawn_at}
  - {place: center, size: large, text: "Next round in {game.teams.next_round_at:countdown}",
     when: game.teams.next_round_at}

  - {place: bottom-left, label: WATCHING, text: "{watched.label.text}"}
  - {place: bottom-left, label: TEAM, text: "{watched.team.name}"}
  - {place: bottom-left, label: HULL, text: "{watched.health.points}", bar: watched.health.points,
     max: watched.health.max}

  - {place: bottom-left, label: FLIGHT MODE, text: "{ship.flight.mode:capital}"}
  - {place: bottom-left, label: SPEED, size: large, text: "{ship.speed} m/s", bar: ship.speed,
     max: ship.flight.speed_limit}
  - {place: bottom-left, label: HULL, text: "{ship.health.points}", bar: ship.health.points,
     max: ship.health.max, color: [0.45, 0.96, 0.66], warn_below: 0.3}

  - {place: bottom-right, label: TARGET, text: "{target.label.text}"}
  - {place: bottom-right, label: DISTANCE, text: "{target.distance:metres}"}
  - {place: bottom-right, label: HULL, text: "{target.health.points}", bar: target.health.points,
     max: target.health.max, color: [1, 0.76, 0.2]}

  - {place: result, label: Rounds, text: "{game.teams.score}"}
  - {place: result, label: Shots, text: "{player.marksmanship.shots}"}
  - {place: result, label: Hits, text: "{player.marksmanship.hits}"}
  - {place: result, label: Kills, text: "{player.pilot.kills}"}

tables:
  - when: game.match.endless
    rows: pilot
    sort: row.pilot.kills
    dim: row.pilot.away
    columns: &score_columns
      - {label: PILOT, text: "{row.pilot.name}"}
      - {label: KILLS, text: "{row.pilot.kills}"}
      - {label: LOST, text: "{row.pilot.deaths}"}
  - place: scoreboard
    rows: pilot
    sort: row.pilot.kills
    group: row.team.number
    heading: "{row.team.name}"
    dim: row.pilot.away
    dim_note: away
    columns: *score_columns
