name: Syndicate
description: A company with a flag. Its treaties last as long as they pay, and so do its wars.
titles: [Syndicate, Cartel, Concern]
warships: Enforcers
colors: [[0.87, 0.5, 0.71], [0.6, 0.37, 0.82]]
tax: 0.025
aggression: 0.65
loyalty: 0.15
endurance: 0.4
spending: 0.45
