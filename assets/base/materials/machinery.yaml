name: Machinery
density: 5200
strength: 300
color: "#2f3338"
metal: 0.6
roughness: 0.5
surface: plain
price: 1
