name: Asteroid
description: A rock about 68 m across.
parts:
  - {part: asteroid-rock-6}
