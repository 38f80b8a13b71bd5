name: Ice mine
share: 9
people: 1500
makes: ice
uses:
  - {good: food, units: 60}
  - {good: machinery, units: 70, chance: 0.4}
  - {good: fuel, units: 80, chance: 0.4}
