extends: rival
states:
  form: {design: interceptor}
  label: {text: Two}
  team: {number: 1}
  wing: {leader: leader}
  mind: {behaviour: escort}
