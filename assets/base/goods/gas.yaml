name: Gas
price: 35
deposit: 0.7
