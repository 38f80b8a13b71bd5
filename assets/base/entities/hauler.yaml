# A loaded freighter on the pilots' side. Its wave gives it a route.
extends: rival
states:
  form: {design: freighter}
  label: {text: Hauler}
  team: {number: 1}
  mind: {behaviour: hauler}
doing: [{action: load_cargo, amount: 40000}]
