name: Endless waves
description: Raiders without end, and more each time. Five waves is a win; the rest is for the record.
order: 7
ship: interceptor
extends: mission
states:
  match: {objective: Hold the yard}
  launch: {lives: 5}
  start: {at: [0, 60, 0]}
  mission:
    voice: Yard control
    goes_on: true
    briefing: >
      The raiders have come for the yard itself, and they will keep coming. The last transports need
      the time that it takes you to break five waves. After that, every wave is one more for the
      record.
    advice: >
      The station repairs and rearms you: <dock> takes you in between waves, and <undock> launches you.
      <order_attack> sends your wingmen at your target, and <order_cover> has them cover you.
    won: The transports got clear, and everyone aboard knows who bought them the time.
    lost: The yard fell with the transports still inside. Dock between waves, and keep your wingmen close.

objectives:
  hold:
    text: Break five waves
    destroy: raiders
    count: 5
    radio: All fighters, weapons free.
  record:
    after: hold
    text: "For the record: waves broken"
    destroy: raiders
    optional: true
    radio: The transports are clear, and the day is won. Give them as much more as you have in you.

waves:
  wing:
    entity: wingman
    labels: [Kestrel, Shrike]
    wingmen: true
    at: [-110, 60, 90]
    spacing: 220
    rounds: 0
    pause: 50
  raiders:
    delay: 5
    entity: [raider, raider, raider, raider-veteran, raider, raider-gunship, raider-veteran, raider-ace]
    count: 2
    per_pilot: 1
    rounds: 0
    grow: 0.75
    pause: 25
    around: station
    distance: 2600
    radio: Raiders on the scope, and closing.

entities:
  - name: station
    extends: station
    states:
      form: {position: [350, -80, -800], orientation: [5, -20, 0]}
      team: {number: 1}
  - states:
      scatter:
        entity: rock
        designs: [asteroid-3, asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 60
        center: [350, -80, -800]
        inner: 1200
        outer: 3200
        height: 0.4
        gap: 150
    doing: [scatter]
