name: Goal
parts:
  - {part: goal-hoops}
