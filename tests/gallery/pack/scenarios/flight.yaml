ship: interceptor
sky: 2
extends: mission
states:
  match: {objective: Defend the station}
  launch: {ship: gunner}
objectives:
  clear: {text: Drive off the gunship, destroy: leader}
triggers:
  kill: {delay: 3, order: explode, to: second}
  flare: {delay: 2.2, order: drop_decoy, to: third}
entities:
  - {extends: pull, states: {form: {position: [0, 0, 100000]}, well: {gravity: 20}}}
  - name: leader
    extends: foe
    states:
      form: {design: gunship, position: [3, 4, -75], orientation: [25, 35, -25]}
      label: {text: Raider gunship}
      shield: {strength: 6}
      turrets: {mode: hold}
  - {name: second, extends: foe, states: {form: {position: [48, 20, -95], orientation: [0, -20, 30]}}}
  - {name: third, extends: foe, states: {form: {position: [-45, 2, -120], orientation: [10, 30, 30]}}}
  - {extends: station, states: {form: {position: [-520, -150, -900], orientation: [-15, 50, 8]}}}
  - states:
      scatter: {entity: rock, designs: [asteroid-4, asteroid-5, asteroid-6, asteroid-7], count: 50,
                center: [0, -250, -1200], inner: 500, outer: 1800, height: 0.15}
    doing: [scatter]
