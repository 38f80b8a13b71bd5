name: Arsenal
share: 3
people: 5000
makes: weapons
batch: 2
inputs:
  - {good: metal, units: 2}
  - {good: chemicals, units: 1}
uses:
  - {good: food, units: 60}
  - {good: spirits, units: 70, chance: 0.3}
