name: Universe
description: A career in a galaxy that runs by itself. Trade, take missions, and build better ships.
order: 30
ship: courier
saved: true
room: 49152
player: career-player
extends: rules
states:
  universe:
    systems: 256
    day_seconds: 1200
    past_days: 40 # that run before play begins, so that there is news and work
    leg_days: 0.1 # that a hauler or a fleet takes to cross a system
  cosmology:
    stars:
      - {kind: Red dwarf, color: [1, 0.55, 0.42], share: 4}
      - {kind: Orange star, color: [1, 0.74, 0.46], share: 5}
      - {kind: Yellow star, color: [1, 0.93, 0.68], share: 7}
      - {kind: White star, color: [0.94, 0.96, 1], share: 4}
      - {kind: Blue giant, color: [0.58, 0.74, 1], share: 2}
    outer_planets: [Ice world, Ice giant, Desert world, Volcanic world, Dwarf planet]
    deposit_chance: 0.4 # that a system has a good whose `deposit` is 1
    deposit_span: 45 # light years between regions that are rich in one good
  economy:
    spread: 0.025
    stock_days: 5
    headroom: 1.5 # a works' full output over its expected sales
    haulage: 1 # scales the number of haulers
    margin: 0.08 # the least return for which a hauler loads
    embargo_margin: 0.35
    war_margin: 0.55
    fear_days: 5 # for which a lost cargo keeps others from its buyer
  politics:
    ships_a_system: 0.6
    upkeep: 200 # credits a warship a day
    peace_days: 20 # these three are for a government of middling character
    war_days: 90
    siege_days: 5
    bands_a_system: 0.1
  reputation:
    healing: 3 # points a day
    fine: 120 # credits a point
  tariff:
    starter: courier
    stock: [courier, interceptor, gunship, prospector, corvette, freighter]
  rookie: {reaction: 1.5, aim_error: 15} # pirates and most warships; a starter must get past them
  mining:
    rocks: [asteroid-2, asteroid-3, asteroid-4, asteroid-5, asteroid-6]
    rich_rocks: [rich-asteroid]
    rock_worth: 1200 # credits' worth of ore in a rich rock
    shot_yield: 0.4 # credits' worth that a point of damage frees
    beam_yield: 1.4
    renewal_days: 5
  salvaging: {by_grapple: 5, by_beam: 2} # units of a wreck that go for each sound one
doing: [create_universe]
