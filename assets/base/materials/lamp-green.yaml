name: Green lamp
density: 2500
color: "#35ff7a"
glow: 3
surface: plain
