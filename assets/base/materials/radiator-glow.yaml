name: Hot radiator pipe
density: 8900
color: "#ff6a2a"
glow: 1.2
surface: plain
