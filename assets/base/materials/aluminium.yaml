name: Aluminium
density: 2700
strength: 280
color: "#c3c7cc"
metal: 0.7
roughness: 0.4
price: 0.9
workshop: true
