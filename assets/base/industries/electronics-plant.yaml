name: Electronics plant
share: 3
people: 6000
makes: electronics
batch: 2
inputs:
  - {good: crystals, units: 1}
  - {good: polymers, units: 1}
uses:
  - {good: food, units: 60}
  - {good: luxuries, units: 60, chance: 0.3}
