name: Trade league
description: Merchants in council. They tax lightly, hire few ships, and count the cost of a war every morning.
titles: [League, Combine, Exchange]
warships: Escorts
colors: [[0.94, 0.89, 0.26], [0.72, 0.7, 0.48]]
tax: 0.015
aggression: 0.25
loyalty: 0.3
endurance: 0.15
spending: 0.3
