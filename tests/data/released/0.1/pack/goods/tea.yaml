name: Tea
price: 90
