name: Amber lamp
density: 2500
color: "#ffae3c"
glow: 3
surface: plain
