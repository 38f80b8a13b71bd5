name: Lit window
density: 2500
color: "#ffd9a0"
glow: 1.8
surface: plain
