name: Asteroid
description: A rock about 140 m across.
parts:
  - {part: asteroid-rock-8}
