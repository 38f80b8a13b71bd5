extends: carrier
states:
  mind: {behaviour: pilot}
  patrol: {radius: 700, speed: 20}
