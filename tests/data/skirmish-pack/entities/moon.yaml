states:
  form: {design: asteroid-1, fixed: true}
  well: {gravity: 100, radius: 100}
doing: [{action: attract, targets: [game]}]
