name: Painted airframe alloy
density: 2800
strength: 450
painted: true
metal: 0.2
roughness: 0.45
price: 1.5
workshop: true
