name: Cork
parts:
  - {part: cork-cabin}
  - {part: cork-engine, at: [0, 0, 2], rotate: [0, 0, 90], mirror: true}
