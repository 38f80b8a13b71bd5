name: Gate race
description: Twelve gates through the belt, against two rivals and the clock. No guns, only momentum.
order: 5
ship: interceptor
bots: 2
extends: mission
states:
  match: {objective: Be first through the last gate}
  launch: {lives: 0, respawn: 2, bot_name: Rival, bot_ship: pacer}
  start: {spacing: 45}
  mission:
    voice: Marshal
    briefing: >
      The yard crews race the survey gates on their day off: twelve rings, in order, out round the
      station and back. The regulars never go very fast, and they never miss a gate.
    advice: >
      The diamond marks your next gate, and the small ring the one after. A ship does not go where it
      points, so turn early and slide with <left>, <right>, <up> and <down>. A crash puts you back at
      your last gate.
    won: First across the line. The regulars say that they were not really trying.
    lost: Not this time. Speed that you cannot turn is wasted, so brake before the gate and not after it.

objectives:
  race:
    text: Fly through every gate, in order
    reach: gates
    contest: true
    wait: 30
    seconds: 300
    radio: The clock is running. Go!

waves:
  gates:
    entity: gate
    places:
      - [0, 0, -700]
      - [120, 60, -1500]
      - [560, 200, -2200]
      - [1300, 240, -2600]
      - [2100, 80, -2500]
      - [2700, -140, -1950]
      - [2850, -260, -1150]
      - [2500, -160, -450]
      - [2050, 120, 150]
      - [1400, 260, 600]
      - [650, 120, 800]
      - [-150, 0, 750]

triggers:
  last-minute: {delay: 240, radio: One minute left on the clock.}

entities:
  - name: station
    extends: station
    states:
      form: {position: [1500, -60, -1500], orientation: [18, 35, 8]}
  - states:
      scatter: &belt
        entity: rock
        designs: [asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 30
        center: [1350, 0, -1050]
        inner: 400
        outer: 950
        height: 0.5
        gap: 80
    doing: [scatter]
  - {states: {scatter: {<<: *belt, count: 70, inner: 2650, outer: 3600, height: 0.3}}, doing: [scatter]}
