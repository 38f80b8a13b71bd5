ship: interceptor
sky: 6
extends: mission
states:
  match: {objective: Be first through the gates}
  launch: {ship: pursuer, behaviour: turret}
objectives:
  race: {text: Fly through every gate, reach: gates}
waves:
  gates:
    entity: gate
    places: [[-22, 18, -420], [-110, 50, -900], [-560, 190, -1350], [-1150, 420, -1800]]
  rival: {entity: rival-racer, at: [-3, 10, -58], facing: [-0.35, 0.15, -1]}
entities:
  - states:
      scatter: {entity: rock, designs: [asteroid-5, asteroid-6, asteroid-7, asteroid-8], count: 60,
                center: [0, -130, -1700], inner: 300, outer: 1200, height: 0.12}
    doing: [scatter]
