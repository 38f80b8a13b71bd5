name: Spice
price: 240
deposit: 0.25
