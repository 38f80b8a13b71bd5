parts:
  - {part: test-cabin}
  - {part: test-racks, at: [0, 1.5, 0]}
  - {part: test-dispenser, at: [0, -1.5, 0]}
