name: Beacon
parts:
  - {part: goal-beacon}
