extends: system-ship
states:
  form: {design: gunship}
  flight: {braking_distance: 600}
  health: {toughness: 110}
  mind: {behaviour: fighter}
  fighter: {sight: 1500}
  skill: {level: rookie}
