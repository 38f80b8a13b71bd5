name: Crystal mine
share: 10
people: 1500
makes: crystals
uses:
  - {good: food, units: 60}
  - {good: machinery, units: 70, chance: 0.4}
  - {good: weapons, units: 60, chance: 0.3}
