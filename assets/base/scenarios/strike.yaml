name: Strike
description: The raiders have a station of their own. Silence its turrets, beat its guard and break it open.
order: 6
ship: gunship
extends: mission
states:
  match: {objective: Destroy the raiders' station}
  start: {at: [1500, 500, 3400], facing: [-1500, -500, -3400], spacing: 90}
  mission:
    voice: Yard control
    briefing: >
      We followed the raiders home. They work out of an old wheel station, with six turrets on its rim
      and a guard on patrol. Take the turrets first, from the rim's edge, where the wheel hides you from
      the far ones. Then bring the station down. Their fleet is ten minutes away.
    advice: >
      A turret aims at where you are going, so keep changing it: slide with <left> and <right> as you
      close. Hold a target in your sights to lock on, and <fire_missile> fires a missile. <order_attack>
      sends your wingmen at your target. The carrier behind you repairs and rearms: <dock> takes you in.
    won: The wheel is scrap, and the raiders have nowhere to take what they steal. The belt is ours again.
    lost: The station stands, and now they know that we have found it. Never fly straight at a turret.

objectives:
  silence:
    text: Destroy the turrets
    destroy: turrets
    seconds: 600
    radio: That is the place. Go in weaving, and come back to the carrier for repairs.
  break:
    after: silence
    text: Destroy the station
    destroy: hideout
    radio: The guns are quiet. Now the station itself.
  guard-down:
    text: Destroy the guard
    destroy: guard
    optional: true

waves:
  turrets:
    members: [gun-1, gun-2, gun-3, gun-4, gun-5, gun-6]
  wing:
    entity: wingman
    labels: [Kestrel, Shrike]
    wingmen: true
    at: [1440, 520, 3530]
    facing: [-1500, -500, -3400]
    spacing: 190
  guard:
    near: hideout
    within: 3000
    entity: raider
    count: 2
    per_pilot: 1
    at: [0, 0, 450]
    facing: [0.4, 0.1, 1]
    from: Kestrel
    radio: They have seen us. Fighters, coming out of the tunnel.
  relief:
    after: silence
    delay: 6
    entity: [raider-veteran, raider]
    count: 2
    per_pilot: 1
    around: hideout
    distance: 2600
    radio: A raiding party is coming home, and it is in a hurry. Finish the job.

triggers:
  cracking:
    hurt: hideout
    below: 0.4
    from: Shrike
    radio: It is breaking up. Keep firing, and keep your distance.

entities:
  - extends: carrier
    states:
      form: {position: [1900, 440, 3700], orientation: [0, 24, 0]}
      team: {number: 1}
  - name: hideout
    extends: station
    states:
      form: {position: [0, 0.489, -2.845]}  # its centre of mass; the wheel's axle is the Z axis
      label: {text: Raider station}
      paint: {color: [0.62, 0.12, 0.09]}
      team: {number: 2}
      quarry: {}
      health: {max: 15000}
  - {name: gun-1, extends: hideout-turret, states: {form: {position: [-52.3, 195.3, 0], orientation: [0, 0, 15]}}}
  - {name: gun-2, extends: hideout-turret, states: {form: {position: [-195.3, 52.3, 0], orientation: [0, 0, 75]}}}
  - {name: gun-3, extends: hideout-turret, states: {form: {position: [-143.0, -143.0, 0], orientation: [0, 0, 135]}}}
  - {name: gun-4, extends: hideout-turret, states: {form: {position: [52.3, -195.3, 0], orientation: [0, 0, 195]}}}
  - {name: gun-5, extends: hideout-turret, states: {form: {position: [195.3, -52.3, 0], orientation: [0, 0, 255]}}}
  - {name: gun-6, extends: hideout-turret, states: {form: {position: [143.0, 143.0, 0], orientation: [0, 0, 315]}}}
  - states:
      scatter:
        entity: rock
        designs: [asteroid-3, asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 70
        inner: 1100
        outer: 3000
        height: 0.4
        gap: 150
    doing: [scatter]
