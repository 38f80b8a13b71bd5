name: Naval depot
share: 4
people: 6000
uses:
  - {good: food, units: 70}
  - {good: fuel, units: 110}
  - {good: weapons, units: 80}
  - {good: hulls, units: 50}
