name: Rich asteroid
description: A rock about 55 m across, with glowing crystals in its seams.
parts:
  - {part: asteroid-rock-rich}
