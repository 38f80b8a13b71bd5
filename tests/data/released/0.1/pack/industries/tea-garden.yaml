name: Tea garden
share: 30
makes: tea
inputs: [{good: ice, units: 1}]
uses: [{good: food, units: 60, chance: 0.5}]
