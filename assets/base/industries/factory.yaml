name: Factory
share: 5
people: 8000
makes: machinery
inputs:
  - {good: metal, units: 1}
uses:
  - {good: food, units: 70}
  - {good: electronics, units: 60, chance: 0.5}
