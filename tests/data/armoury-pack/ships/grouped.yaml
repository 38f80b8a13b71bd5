parts:
  - {part: test-cabin}
  - {part: test-cannon, at: [1.5, 0, 0], group: 2}
  - {part: test-magazine, at: [0, 1.5, 0]}
  - {part: test-mortar, at: [-1.5, 0, 0], group: 4}
