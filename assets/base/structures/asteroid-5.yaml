name: Asteroid
description: A rock about 46 m across.
parts:
  - {part: asteroid-rock-5}
