ship: interceptor
player: box
entities:
  - {name: ann, extends: box, states: {purse: {friend: bob}}}
  - {name: bob, extends: chest, states: {purse: {friend: ann}, form: {position: [0, 0, -100]}}}
