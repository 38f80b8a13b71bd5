name: Chemical works
share: 5
people: 3000
makes: chemicals
inputs:
  - {good: gas, units: 1}
uses:
  - {good: food, units: 60}
  - {good: medicine, units: 70, chance: 0.4}
