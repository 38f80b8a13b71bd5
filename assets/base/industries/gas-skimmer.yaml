name: Gas skimmer
share: 10
people: 1200
makes: gas
uses:
  - {good: food, units: 60}
  - {good: polymers, units: 70, chance: 0.4}
  - {good: medicine, units: 70, chance: 0.3}
