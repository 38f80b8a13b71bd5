name: Asteroid
description: A rock about 31 m across.
parts:
  - {part: asteroid-rock-4}
