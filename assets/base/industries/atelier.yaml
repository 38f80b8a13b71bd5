name: Atelier
share: 3
people: 2000
makes: luxuries
batch: 2
inputs:
  - {good: crystals, units: 1}
  - {good: textiles, units: 1}
uses:
  - {good: food, units: 60}
  - {good: spice, units: 60, chance: 0.3}
