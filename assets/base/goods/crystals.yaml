name: Crystals
price: 120
deposit: 0.4
