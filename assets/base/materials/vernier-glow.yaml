name: Thruster throat
density: 8600
color: "#5c9fd8"
glow: 0.35
surface: plain
