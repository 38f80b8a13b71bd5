name: White lamp
density: 2500
color: "#fff1d6"
glow: 2.5
surface: plain
