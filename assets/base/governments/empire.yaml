name: Empire
description: A throne that must keep winning. It taxes hard, keeps a great fleet, and is never long at peace.
titles: [Empire, Dominion, Throne]
warships: Lancers
colors: [[0.82, 0.29, 0.1], [0.71, 0.32, 0.29]]
tax: 0.05
aggression: 0.9
loyalty: 0.35
endurance: 0.6
spending: 0.85
