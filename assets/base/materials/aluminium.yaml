name: Aluminium
density: 2700
color: "#c3c7cc"
metal: 0.7
roughness: 0.4
