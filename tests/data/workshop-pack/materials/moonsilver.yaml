density: 1000
strength: 900000
price: 0
color: [0.25, 0.5, 1]
glow: 2
