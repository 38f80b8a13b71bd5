name: Farm
share: 11
people: 5000
makes: food
batch: 3
inputs:
  - {good: ice, units: 1}
uses:
  - {good: machinery, units: 70, chance: 0.4}
  - {good: fuel, units: 80, chance: 0.3}
  - {good: spirits, units: 70, chance: 0.3}
