name: Refinery
share: 7
people: 4000
makes: metal
batch: 2
inputs:
  - {good: ore, units: 3, substitute: scrap}
uses:
  - {good: food, units: 60}
  - {good: fuel, units: 80, chance: 0.5}
