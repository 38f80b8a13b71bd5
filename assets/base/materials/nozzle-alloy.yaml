name: Nozzle alloy
density: 8600
strength: 700
color: "#77706b"
metal: 0.85
roughness: 0.35
surface: plain
