name: Canopy glass
density: 2500
strength: 100
color: "#16303f"
metal: 0.6
roughness: 0.08
surface: glass
