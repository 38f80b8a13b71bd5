parts:
  - {part: turret-plinth}
  - {part: turret-heavy, at: [0, 2, 0]}
