name: Clans
description: Captains who follow whoever won last. They take what they lack, then quarrel and go home.
titles: [Clans, Holds, Host]
warships: Reavers
colors: [[0.9, 0.62, 0], [0.66, 0.47, 0.23]]
tax: 0.02
aggression: 1
loyalty: 0.1
endurance: 0.2
spending: 0.65
