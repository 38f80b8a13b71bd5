# What breaks off a ship. Whoever spawns it supplies the design and the motion.
states:
  form: {sight: 1500}
  health: {toughness: 60}
  lifetime: {seconds: 25, effect: break}
