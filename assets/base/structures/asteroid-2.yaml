name: Asteroid
description: A rock about 13 m across.
parts:
  - {part: asteroid-rock-2}
