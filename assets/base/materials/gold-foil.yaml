name: Gold foil
density: 1400
color: "#d2a03c"
metal: 0.8
roughness: 0.35
surface: plain
