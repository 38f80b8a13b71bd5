name: Collective
description: Those who work the stations own them. They want to be left alone, and are very hard to starve out.
titles: [Collective, Union, Commune]
warships: Volunteers
colors: [[0.1, 0.88, 0.53], [0.63, 1, 0.78]]
tax: 0.035
aggression: 0.12
loyalty: 0.8
endurance: 0.85
spending: 0.35
