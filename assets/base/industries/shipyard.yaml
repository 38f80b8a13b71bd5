name: Shipyard
share: 4
people: 9000
makes: hulls
batch: 2
inputs:
  - {good: metal, units: 3}
  - {good: machinery, units: 1}
uses:
  - {good: food, units: 70}
  - {good: fuel, units: 70}
  - {good: weapons, units: 50}
