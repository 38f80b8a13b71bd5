description: A mirrored turret that can depress into its own deck, beside a mast.
parts:
  - {part: test-cabin}
  - {part: test-turret, at: [0, 1.5, 0], mirror: true}
  - {part: test-cabin, at: [2, 0, 0]}
  - {part: test-cabin, at: [4, 0, 0]}
  - {part: test-cabin, at: [4, 2, 0]}
  - {part: test-cabin, at: [4, 4, 0]}
