name: Dark armour plate
density: 6200
strength: 1500
color: "#4c525b"
metal: 0.4
roughness: 0.55
price: 5
workshop: true
