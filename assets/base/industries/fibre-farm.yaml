name: Fibre farm
share: 3
people: 3000
makes: fibre
batch: 3
inputs:
  - {good: ice, units: 1}
uses:
  - {good: food, units: 60}
  - {good: chemicals, units: 70, chance: 0.4}
