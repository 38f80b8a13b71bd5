extends: box
states:
  purse: {coins: 50}
  form: {design: target-drone}
  skin: {}
actions: [tax]
doing: [{action: earn, amount: 2}]
