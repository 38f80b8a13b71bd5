name: Chemicals
price: 90
