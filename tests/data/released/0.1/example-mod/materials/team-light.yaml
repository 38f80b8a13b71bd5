name: Team light
description: It glows in its owner's paint.
density: 2500
painted: true
glow: 2.2
surface: plain
