name: Gunnery
description: A gunship that never fires back climbs straight out of a planet's pull. Shoot its left engine off, and watch it fight to hold its course.
order: 2
ship: interceptor
sky: 6
extends: rules
states:
  match: {objective: "Pick a part of the gunship, and shoot it off"}
doing: [destroy_all]
entities:
  - extends: rival
    states:
      form: {design: gunship, position: [14, -26, -75], velocity: [0, 0, -4]}
      label: {text: Gunship}
      controls: {thrust: [0, 0, -0.02], aim: [0, 0, -1]}
      health: {max: 2500}
    doing: [thrust]
  # The pull keeps the engines burning. It is from so far astern that it is the same everywhere.
  - states:
      form: {design: asteroid-8, position: [0, 0, 100000], fixed: true, drawn: false}
      well: {gravity: 9, radius: 100000}
    doing: [{action: attract, targets: [game]}]
  - states:
      scatter:
        entity: rock
        designs: [asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 36
        center: [0, 0, -600]
        inner: 1100
        outer: 3000
        height: 0.4
    doing: [scatter]
