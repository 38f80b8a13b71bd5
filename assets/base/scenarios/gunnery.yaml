name: Gunnery
description: A gunship that never fires back. Shoot an engine off it, and watch it fight to hold its course.
order: 2
ship: interceptor
sky: 6
extends: mission
states:
  match: {objective: Gunnery practice}
  mission:
    briefing: >
      An old gunship with yaw jets, and nobody aboard, is flying straight up a steep pull, so its
      engines never rest. Shots hit parts, and a part that is destroyed takes its thrust with it. Shoot
      the left engine off, and see what the flight computer can do with the rest.
    advice: >
      Your guns swivel a little, and lay themselves on the part that you pick. The plan at the bottom
      right shows which that is, and how much of it is left.
    won: Nothing is left of it. In a real fight, an engine is a quicker kill than a hull.
    lost: The range is out of ships. Wreckage falls down the pull, so keep out from behind it.

objectives:
  dismantle:
    text: Take the gunship apart
    hint: Press <next_part> until the left engine is picked, and hold <shoot>. Then try another part.
    destroy: hulk

# With both engines gone it falls out of any ship's reach, so the lesson ends by the clock.
triggers:
  warning:
    hurt: hulk
    below: 0.9
    delay: 6
    radio: Good shooting. Take what else you can; in forty seconds we blow it up, before it falls on someone.
  clear-the-range:
    after: warning
    delay: 40
    order: explode
    to: hulk

entities:
  - name: hulk
    extends: rival
    states:
      form: {design: gunship, position: [20, 9, -58], orientation: [77, -55, -36]}
      label: {text: Gunship}
      paint: {color: [1, 0.74, 0.14]}
      controls: {thrust: [0, 0, -0.005], aim: [0.722, 0.68, -0.129]}
      health: {max: 1500}
      turrets: {mode: hold}
  # The pull comes from so far astern that it is the same everywhere.
  - states:
      form: {design: asteroid-8, position: [-72200, -68000, 12900], fixed: true, drawn: false}
      well: {gravity: 11, radius: 100000}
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
