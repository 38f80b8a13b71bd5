name: Fuel plant
share: 4
people: 2000
makes: fuel
batch: 2
inputs:
  - {good: ice, units: 1}
  - {good: gas, units: 1}
uses:
  - {good: food, units: 60}
  - {good: electronics, units: 60, chance: 0.3}
