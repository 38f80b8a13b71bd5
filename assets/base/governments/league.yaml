name: Trade league
description: Merchants in council. They tax lightly, hire few ships, and count the cost of a war every morning.
titles: [League, Combine, Exchange]
warships: Escorts
colors: [[1, 1, 0.13], [1, 0.83, 0.39]]
tax: 0.015
aggression: 0.25
loyalty: 0.3
endurance: 0.15
spending: 0.3
