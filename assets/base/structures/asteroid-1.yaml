name: Asteroid
description: A rock about 8 m across.
parts:
  - {part: asteroid-rock-1}
