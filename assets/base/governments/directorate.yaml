name: Directorate
description: Planners who rule by the figures. They keep the lanes well patrolled, and fight when the sums say so.
titles: [Directorate, Mandate, Bureau]
warships: Sentinels
colors: [[0.35, 0.44, 0.83], [0.15, 0.62, 0.45]]
tax: 0.045
aggression: 0.45
loyalty: 0.55
endurance: 0.5
spending: 0.8
