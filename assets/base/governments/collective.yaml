name: Collective
description: Those who work the stations own them. They want to be left alone, and are very hard to starve out.
titles: [Collective, Union, Communes]
warships: Volunteers
colors: [[0.12, 0.75, 0.56], [0.61, 0.89, 0.72]]
tax: 0.035
aggression: 0.12
loyalty: 0.8
endurance: 0.85
spending: 0.35
