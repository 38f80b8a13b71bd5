name: Convoy
description: Three loaded haulers, seven kilometres of rocks, and raiders who know the timetable.
order: 4
ship: interceptor
extends: mission
states:
  match: {objective: Bring the convoy home}
  start: {beside: haulers, at: [65, 10, 300]}
  mission:
    voice: Yard control
    briefing: >
      The yard is down to a week of reactor fuel, and the next load is aboard three haulers at the edge
      of the belt. Raiders took the last convoy on this run. Stay with the haulers, meet each attack
      before it reaches them, and see at least two into the station.
    advice: >
      The raiders will go for the haulers and not for you, so get on their tails. <next_target> picks a
      target. Kestrel is on your wing: <order_attack> sends her at your target, <order_cover> has her
      cover you, and <order_form_up> calls her back.
    won: The fuel is aboard, and the yard's lights stay on. The haulers' crews are buying.
    lost: The raiders have the fuel, and the yard goes on half power. Meet them further out next time.

objectives:
  escort:
    text: Escort two haulers to the station
    deliver: haulers
    to: station
    count: 2
    radio: Convoy, you are cleared through the belt. Escort, stay close.
  flawless:
    text: Lose no hauler
    protect: haulers
    optional: true
  scouts-down:
    with: scouts
    text: Destroy the scouts
    destroy: scouts
    secret: true
  pack-down:
    with: pack
    text: Destroy the raiding pack
    destroy: pack
    secret: true
  heavies-down:
    with: heavies
    text: Destroy the gunship and its escort
    destroy: heavies
    secret: true

waves:
  haulers:
    entity: hauler
    labels: [Marigold, Long Patience, Tin Kettle]
    spacing: 130
    route: [[0, 0, -2200], [500, 100, -4400], [500, 100, -6200]]
    speed: 50
    dock: station
  wing:
    entity: wingman
    labels: Kestrel
    wingmen: true
    at: [140, 25, 250]
  scouts:
    delay: 10
    entity: raider
    count: 2
    per_pilot: 1
    around: haulers
    distance: 2400
    direction: [-1, 0.2, -1]
    attack: haulers
    radio: Two contacts, ahead and to the left, closing fast. They are not ours.
  pack:
    delay: 50
    entity: raider
    count: 3
    per_pilot: 1
    around: haulers
    distance: 2400
    direction: [1, -0.2, -0.3]
    attack: haulers
    radio: More of them, out of the rocks on the right.
  heavies:
    delay: 95
    entity: [raider-gunship, raider, raider]
    count: 2
    per_pilot: 1
    around: haulers
    distance: 2400
    direction: [-0.4, 0.3, 1]
    attack: haulers
    radio: A gunship, coming up astern. It will cut a hauler in half if you let it.

triggers:
  home: {after: escort, win: The convoy is in.}
  first-blood: {hurt: haulers, below: 0.93, from: Marigold, radio: We are taking hits. Get them off us!}
  one-down: {failed: flawless, radio: We have lost a hauler. One more and the run is for nothing.}
  nearly-home: {near: station, who: haulers, within: 1500, radio: We have you on approach. The tunnel is open.}

entities:
  - name: station
    extends: station
    states:
      form: {position: [500, 100, -7000]}
      team: {number: 1}
  - states:
      scatter: &belt
        entity: rock
        designs: [asteroid-3, asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 45
        center: [-1900, 0, -2600]
        outer: 1500
        height: 0.5
        gap: 120
    doing: [scatter]
  - {states: {scatter: {<<: *belt, center: [2400, -100, -3900]}}, doing: [scatter]}
