readouts:
  - {place: top, text: "{game.match.objective}", when: game.match.objective}
  - {place: top, size: small, text: "{game.match.remaining} of {game.match.total} left",
     when: game.match.total, unless: game.match.endless}
  - {place: top, size: large, text: "{game.teams.score}"}
  - {place: top, size: small,
     text: "Round {game.teams.round}  ·  First to {game.teams.rounds_to_win}  ·  You fly for {player.team.name}"}

  - {place: center, size: large, text: "New ship in {player.pilot.respawn_at:countdown}",
     when: player.pilot.respawn_at}
  - {place: center, size: large, text: "Next round in {game.teams.next_round_at:countdown}",
     when: game.teams.next_round_at}
  - {place: center, size: large, text: "Missile {missile.distance:metres}", color: danger}
  - {place: center, text: "Decoys left: {ship.decoys.count}", key: drop_decoy,
     when: ship.threat.missile}
  - {place: center, text: A missile is locked on you, color: target,
     when: ship.threat.locked, unless: ship.threat.missile}
  - {place: center, text: Guns overheated, color: danger, when: ship.guns.overheated}
  - {place: center, text: Guns out of energy, color: danger, when: ship.power.drained}
  - {place: center, text: "{ship.autopilot.status}", color: accent,
     when: ship.autopilot.status, unless: ship.docking.host}
  - {place: center, size: large, text: Docked, when: ship.docking.host}
  - {place: center, text: Repairing and rearming…, color: target, when: ship.docking.in_service}
  - {place: center, text: Repaired and rearmed, color: good,
     when: ship.docking.serviced}
  - {place: center, text: Launch, key: undock, when: ship.docking.host}

  - {place: left, label: WEAPONS, key: next_weapon_group, text: All groups,
     when: ship.guns.has_choice, unless: ship.guns.group}
  - {place: left, label: WEAPONS, key: next_weapon_group, text: "Group {ship.guns.group}",
     when: ship.guns.group}
  - {place: left, row: turrets, size: small, text: "Turrets: {ship.turrets.mode}"}
  - {place: left, row: turrets, size: small, label: ROUNDS, text: "{ship.guns.rounds}",
     when: ship.guns.rounds}
  - {place: left, row: stores, label: MISSILES, key: fire_missile, text: "{ship.missiles.count}",
     when: ship.missiles.count}
  - {place: left, row: stores, label: DECOYS, key: drop_decoy, text: "{ship.decoys.count}",
     when: ship.decoys.count}
  - {place: left, row: guns, size: small, label: HEAT, bar: ship.guns.heat, max: 1,
     color: target, warn_above: 0.8, when: ship.guns.range}
  - {place: left, row: guns, size: small, label: ENERGY, bar: ship.power.charge, max: 1,
     color: target, warn_below: 0.2, when: ship.power.rated}
  - {place: left, row: power, size: small, label: ENGINES, bar: ship.power.engines, max: 1,
     when: ship.power.rated}
  - {place: left, row: power, size: small, label: GUNS, bar: ship.power.guns, max: 1,
     when: ship.power.rated}
  - {place: left, row: power, size: small, label: SHIELDS, bar: ship.power.shields, max: 1,
     when: ship.power.rated}
  - {place: left, label: CARGO, text: "{ship.cargo.mass} kg", when: ship.cargo.mass,
     unless: player.bearings.cargo}

  - {place: bottom-left, label: WATCHING, text: "{watched.label.text}"}
  - {place: bottom-left, label: TEAM, text: "{watched.team.name}", when: watched.team.name}
  - {place: bottom-left, label: HULL, text: "{watched.health.points}", bar: watched.health.points,
     max: watched.health.max}

  - {place: bottom-left, size: small, text: "Lost: {ship.flight.lost}", color: danger,
     when: ship.flight.lost}
  - {place: bottom-left, label: FLIGHT MODE, text: "{ship.flight.mode:capital}"}
  - {place: bottom-left, label: SPEED, size: large, text: "{ship.speed} m/s", bar: ship.speed,
     max: ship.flight.speed_limit}
  - {place: bottom-left, row: health, label: HULL, text: "{ship.health.points}",
     bar: ship.health.points, max: ship.health.max, color: good, warn_below: 0.3}
  - {place: bottom-left, row: health, label: SHIELD, text: "{ship.shield.points}",
     bar: ship.shield.charge, max: 1, warn_below: 0.2, when: ship.shield.max}

  - {place: bottom-right, label: TARGET, text: "{target.label.text}"}
  - {place: bottom-right, label: AIM, key: next_part, text: "{target.part}"}
  - {place: bottom-right, label: RANGE, text: "{target.distance:metres}  ·  {target.speed} m/s"}
  - {place: bottom-right, row: health, label: HULL, text: "{target.health.points}",
     bar: target.health.points, max: target.health.max, color: target}
  - {place: bottom-right, row: health, label: SHIELD, text: "{target.shield.points}",
     bar: target.shield.points, max: target.shield.max, when: target.shield.max}

  - {place: result, label: Rounds, text: "{game.teams.score}"}
  - {place: result, label: Shots, text: "{player.marksmanship.shots}"}
  - {place: result, label: Hits, text: "{player.marksmanship.hits}"}
  - {place: result, label: Kills, text: "{player.pilot.kills}"}

tables:
  - when: game.match.endless
    rows: pilot
    total: game.match.pilots
    sort: row.pilot.kills
    dim: row.pilot.away
    columns: &score_columns
      - {label: PILOT, text: "{row.pilot.name}"}
      - {label: KILLS, text: "{row.pilot.kills}"}
      - {label: LOST, text: "{row.pilot.deaths}"}
  - place: scoreboard
    rows: pilot
    total: game.match.pilots
    sort: row.pilot.kills
    group: row.team.number
    heading: "{row.team.name}"
    dim: row.pilot.away
    dim_note: away
    columns: *score_columns
