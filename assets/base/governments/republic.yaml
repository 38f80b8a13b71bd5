name: Republic
description: Slow to vote for a war and quick to vote for its end, but it keeps its word to an ally.
titles: [Republic, Commonwealth, Assembly]
warships: Guards
colors: [[0.47, 0.69, 1], [0.64, 0.76, 0.93]]
tax: 0.03
aggression: 0.3
loyalty: 0.9
endurance: 0.35
spending: 0.5
