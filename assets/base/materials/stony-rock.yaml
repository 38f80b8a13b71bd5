name: Stony rock
density: 2600
strength: 25
color: "#857a6e"
metal: 0
roughness: 0.95
surface: rock
