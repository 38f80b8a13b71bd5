density: 1000
strength: 100
price: 2
color: "#d8452f"
