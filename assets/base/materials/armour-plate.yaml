name: Dark armour plate
density: 6200
color: "#4c525b"
metal: 0.4
roughness: 0.55
