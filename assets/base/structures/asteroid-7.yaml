name: Asteroid
description: A rock about 98 m across.
parts:
  - {part: asteroid-rock-7}
