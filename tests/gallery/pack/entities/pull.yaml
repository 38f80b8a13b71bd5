# Put 100 km astern of the ships. They hold their places against it, and so their engines burn.
states:
  form: {design: asteroid-1, fixed: true, drawn: false}
  well: {gravity: 13, radius: 100000}
doing: [{action: attract, targets: [game]}]
