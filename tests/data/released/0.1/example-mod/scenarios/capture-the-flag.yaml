name: Capture the flag
description: Tow the other team's flag into your goal with a tractor beam. The first to three wins.
order: 10
ship: tug
bots: 5
extends: rules
states:
  match: {objective: Tow their flag into your goal}
  briefing:
    text: >-
      Fly to the other team's flag, point at it, and press <grab> to take it in your tractor beam. Tow it into the hoops
      of your own goal, or throw it in with <fling>. The first team to do so three times wins.
    advice: >-
      A flag is heavy, so a thief is slow. One that lies loose for 15 seconds goes home. Shoot a team's beacon, and its
      goal is shut for 20. The beam holds missiles, wreckage and ships too.
  launch: {ship: flag-runner, behaviour: runner, bot_name: Runner, respawn: 5}
  teams:
    rounds_to_win: 3
    pause: 4
    sides:
      - {name: Blue, paint: &blue [0.14, 0.38, 0.86], home: [260, 40, 1400]}
      - {name: Red, paint: &red [0.80, 0.16, 0.12], home: [-260, 40, -1400]}
doing: [team_rounds]
entities:
  - name: blue-goal
    extends: goal
    states:
      form: {position: [0, 0, 1000]}
      goal: {flag_template: blue-flag, beacon_template: blue-beacon}
      label: {text: Blue goal}
      team: {number: 1, name: Blue}
      paint: {color: *blue}
  - name: red-goal
    extends: goal
    states:
      form: {position: [0, 0, -1000]}
      goal: {flag_template: red-flag, beacon_template: red-beacon}
      label: {text: Red goal}
      team: {number: 2, name: Red}
      paint: {color: *red}
  # Cover in midfield, clear of both goals.
  - states:
      scatter:
        entity: rock
        designs: [asteroid-3, asteroid-4, asteroid-5, asteroid-6, asteroid-7]
        count: 22
        inner: 120
        outer: 700
        height: 0.6
        gap: 140
    doing: [scatter]
