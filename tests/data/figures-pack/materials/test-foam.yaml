density: 100
