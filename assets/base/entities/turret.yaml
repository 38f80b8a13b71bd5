# A gun that stands by itself, or on a station: give it a place, a team, and `emplacement.host`.
states:
  form: {design: turret, fixed: true}
  guns: {}
  turrets: {mode: defend, reach: 0.8}
  targeting: {}
  health: {max: 240}
  emplacement: {reaction: 0.8, burst: 4, pause: 1.5}
  label: {text: Turret}
  quarry: {}
  mind: {behaviour: turret}
doing: [man_turrets]
