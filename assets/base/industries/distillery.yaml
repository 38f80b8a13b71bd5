name: Distillery
share: 3
people: 2000
makes: spirits
inputs:
  - {good: food, units: 1}
uses:
  - {good: spice, units: 60, chance: 0.5}
  - {good: luxuries, units: 60, chance: 0.3}
