name: Fuel
price: 80
