parts:
  - {part: test-cabin}
  - {part: test-cannon, at: [1.5, 0, 0]}
  - {part: test-magazine, at: [-1.5, 0, 0]}
  - {part: test-reactor, at: [0, 0, 1.5]}
  - {part: test-shield, at: [0, 1.5, 0]}
