name: Theocracy
description: The faithful pay their tithe, and will bear any loss for a war that has been blessed.
titles: [Synod, Covenant, See]
warships: Wardens
colors: [[0.95, 0.94, 0.9], [0.79, 0.72, 0.94]]
tax: 0.04
aggression: 0.55
loyalty: 0.75
endurance: 0.95
spending: 0.55
