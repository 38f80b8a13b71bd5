name: Fibre
price: 50
