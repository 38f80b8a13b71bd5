parts:
  - {part: cube, at: [0, 0, 0]}
