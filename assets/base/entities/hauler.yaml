# A loaded freighter on the pilots' side. Its wave gives it a route.
extends: rival
states:
  form: {design: freighter}
  label: {text: Hauler}
  team: {number: 1}
  turrets: {mode: defend}  # with no gunners aboard, they only stop missiles
  health: {toughness: 150}
  mind: {behaviour: hauler}
doing: [{action: load_cargo, amount: 40000}]
