states:
  purse: {coins: 5, motto: thrift, metal: silver, notes: [{worth: 1}, {worth: 2.5}]}
actions: [earn]
