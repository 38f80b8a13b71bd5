name: Engine throat
density: 8600
color: "#7cc4ff"
glow: 2.5
surface: plain
