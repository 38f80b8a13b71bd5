parts:
  - {part: test-cabin}
  - {part: test-beam, at: [0, 0, -1.5]}
  - {part: test-reactor, at: [0, 0, 1.5]}
