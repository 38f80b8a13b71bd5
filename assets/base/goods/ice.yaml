name: Ice
price: 20
deposit: 1
