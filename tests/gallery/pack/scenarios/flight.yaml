ship: interceptor
sky: 2
extends: mission
states:
  match: {objective: Defend the station}
  launch: {ship: pursuer, behaviour: turret}
objectives:
  clear: {text: Drive off the gunship, destroy: leader}
waves:
  leader: {entity: fugitive, at: [8, 1, -58], facing: [0.45, 0.25, -1]}
  wing: {entity: wing, at: [36, 20, -28], facing: [-0.28, -0.02, -1]}
triggers:
  support: {delay: 0.9, order: shoot, to: wing}
  fire: {delay: 1, order: shoot}
  kill: {delay: 1.45, order: explode, to: second}
entities:
  - {name: second, extends: foe, states: {form: {position: [-46, -2, -225], orientation: [0, -20, 30]}}}
  - {extends: station, states: {form: {position: [400, 130, -900], orientation: [-14, 14, 8]}}}
  - states:
      scatter: {entity: rock, designs: [asteroid-4, asteroid-5, asteroid-6, asteroid-7], count: 50,
                center: [0, -350, -1500], inner: 500, outer: 1800, height: 0.1}
    doing: [scatter]
