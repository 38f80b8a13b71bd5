name: Solar cells
density: 2300
strength: 50
color: "#1d3566"
metal: 0.6
roughness: 0.25
