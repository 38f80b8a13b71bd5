name: Hulls
price: 600
