name: Carbon-rich rock
density: 2000
strength: 10
color: "#625f5e"
metal: 0
roughness: 0.95
surface: rock
