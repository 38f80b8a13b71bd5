states:
  form: {design: goal, fixed: true, physical: false}
  goal: {radius: 110, beacon_offset: [0, -75, 0], rebuild: 20}
doing: [keep_goal]
