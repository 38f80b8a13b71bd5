name: Spice plantation
share: 12
people: 3000
makes: spice
uses:
  - {good: chemicals, units: 70, chance: 0.5}
  - {good: medicine, units: 70, chance: 0.4}
  - {good: textiles, units: 70, chance: 0.4}
