name: Theocracy
description: The faithful pay their tithe, and will bear any loss for a war that has been blessed.
titles: [Synod, Covenant, Order]
warships: Wardens
colors: [[0.84, 1, 1], [0.74, 0.73, 0.72]]
tax: 0.04
aggression: 0.55
loyalty: 0.75
endurance: 0.95
spending: 0.55
