name: Cyan lamp
density: 2500
color: "#4fe3ff"
glow: 2.5
surface: plain
