parts:
  - {part: test-cabin}
  - {part: test-plain-gun, at: [0, 0, -1.5]}
