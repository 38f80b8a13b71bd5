name: Polymers
price: 140
