name: Asteroid
description: A rock about 20 m across.
parts:
  - {part: asteroid-rock-3}
