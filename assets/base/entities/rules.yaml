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
  # All that an AI pilot's skill changes: seconds to react, and degrees by which its aim wanders.
  rookie: {reaction: 1.0, aim_error: 9}
  regular: {reaction: 0.5, aim_error: 7}
  ace: {reaction: 0.2, aim_error: 5.3}
doing: [rematch]
