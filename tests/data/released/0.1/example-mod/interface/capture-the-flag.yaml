# Keys, readouts and signs name the module's actions and fields. The client needs nothing else.
controls:
  - {group: Tractor beam, label: "Grab, let go", hint: Grab, request: grab,
     keys: [Left Ctrl, Mouse Back, Pad LT + Pad RT]}
  - {group: Tractor beam, label: Fling, hint: Fling, request: fling, keys: [Left Alt, Mouse Forward]}

readouts:
  - {place: center, text: Grab it, key: grab, color: good, when: ship.tractor.in_reach}
  - {place: center, text: Fling it, key: fling, color: good, when: ship.tractor.load}
  - {place: left, label: TRACTOR, key: grab, text: "{ship.tractor.range:metres}",
     unless: ship.tractor.load}
  - {place: left, label: TRACTOR, key: grab, text: Holding, bar: ship.tractor.strain, max: 1,
     color: good, warn_above: 0.95, when: ship.tractor.load}

signs:
  - {over: flag, side: others, text: "Steal this flag · {row.distance:metres}", color: target,
     unless: row.flag.thief}
  - {over: flag, side: others, text: Their flag, color: target, when: row.flag.thief}
  - {over: flag, side: friends, text: "Stop the thief · {row.distance:metres}", color: danger,
     when: row.flag.thief}
  - {over: flag, side: friends, text: "Your flag · home in {row.flag.returns_at:countdown}",
     color: good, when: row.flag.returns_at}
  - {over: goal, side: friends, text: "Your goal · {row.distance:metres}", color: good,
     unless: row.goal.opens_at}
  - {over: goal, text: "{row.label.text} opens in {row.goal.opens_at:countdown}", color: danger,
     when: row.goal.opens_at}

tables:
  - rows: flag
    when: game.teams.round
    sort: row.team.number
    columns:
      - {label: FLAGS, text: "{row.label.text}"}
      - {text: "{row.flag.status:capital}"}
