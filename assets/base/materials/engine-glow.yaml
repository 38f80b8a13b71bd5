name: Engine throat
density: 8600
color: "#7cc4ff"
glow: 1.2
surface: plain
