name: Polymer works
share: 3
people: 3000
makes: polymers
batch: 3
inputs:
  - {good: chemicals, units: 2}
uses:
  - {good: food, units: 60}
  - {good: fuel, units: 80, chance: 0.3}
