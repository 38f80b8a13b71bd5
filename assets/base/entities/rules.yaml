# What the game entity of every base scenario starts from.
states:
  match: {}
  launch:
    ship: ship
    behaviour: fighter
    respawn: 3
    paints:
      - [0.80, 0.16, 0.12]
      - [0.20, 0.62, 0.30]
      - [0.92, 0.70, 0.12]
      - [0.55, 0.28, 0.78]
      - [0.10, 0.66, 0.70]
      - [0.93, 0.45, 0.10]
      - [0.88, 0.35, 0.58]
      - [0.85, 0.86, 0.88]
doing: [rematch]
