states:
  form: {design: fort, fixed: true}
  guns: {}
doing: [man_turrets]
