"""A Driftyard client written from docs/protocol.md, sharing no code with the game."""
