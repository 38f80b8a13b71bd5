extends: system-ship
states:
  form: {design: freighter}
  flight: {braking_distance: 280}
  shield: {delay: 20}
  health: {toughness: 65}
  mind: {behaviour: hauler}
  turrets: {mode: defend} # with no gunners aboard, they only stop missiles
