name: Laboratory
share: 4
people: 3000
makes: medicine
batch: 2
inputs:
  - {good: chemicals, units: 1}
  - {good: spice, units: 1}
uses:
  - {good: food, units: 60}
  - {good: electronics, units: 60, chance: 0.4}
