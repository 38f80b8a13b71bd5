name: Textile mill
share: 3
people: 5000
makes: textiles
inputs:
  - {good: fibre, units: 1}
uses:
  - {good: food, units: 60}
  - {good: spice, units: 60, chance: 0.3}
