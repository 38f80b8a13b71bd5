name: Titanium
density: 4500
strength: 900
color: "#9a9590"
metal: 0.7
roughness: 0.45
price: 3
workshop: true
