name: Steel
density: 7850
strength: 600
color: "#7d828a"
metal: 0.8
roughness: 0.4
surface: plain
