name: Ore
price: 30
deposit: 1
