name: Syndicate
description: A company with a flag. Its treaties last as long as they pay, and so do its wars.
titles: [Syndicate, Cartel, Concern]
warships: Enforcers
colors: [[0.74, 0.51, 0.68], [0.54, 0.33, 1]]
tax: 0.025
aggression: 0.65
loyalty: 0.15
endurance: 0.4
spending: 0.45
