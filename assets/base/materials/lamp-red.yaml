name: Red lamp
density: 2500
color: "#ff3326"
glow: 4
surface: plain
