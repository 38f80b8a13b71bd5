name: Pale hull plate
density: 2800
strength: 450
color: "#c9ccd0"
metal: 0.2
roughness: 0.5
price: 1.5
