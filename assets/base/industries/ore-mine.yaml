name: Ore mine
share: 12
people: 2000
makes: ore
uses:
  - {good: food, units: 60}
  - {good: machinery, units: 70, chance: 0.6}
  - {good: spirits, units: 70, chance: 0.3}
