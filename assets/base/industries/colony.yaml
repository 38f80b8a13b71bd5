name: Colony
share: 16
people: 40000
uses:
  - {good: food, units: 130}
  - {good: textiles, units: 90, chance: 0.6}
  - {good: medicine, units: 80, chance: 0.6}
  - {good: spirits, units: 90, chance: 0.4}
  - {good: luxuries, units: 80, chance: 0.5}
  - {good: electronics, units: 80, chance: 0.4}
  - {good: spice, units: 80, chance: 0.5}
