parts:
  - {part: gate, at: [0, 0, 0]}
