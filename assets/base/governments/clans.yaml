name: Clans
description: Captains who follow whoever won last. They take what they lack, then quarrel and go home.
titles: [Clanhold, Horde, Host]
warships: Reavers
colors: [[1, 0.54, 0.1], [0.85, 0.59, 0.34]]
tax: 0.02
aggression: 1
loyalty: 0.1
endurance: 0.2
spending: 0.65
