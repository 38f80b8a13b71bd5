name: Iron-rich rock
density: 4200
strength: 60
color: "#87695a"
metal: 0.15
roughness: 0.85
surface: rock
