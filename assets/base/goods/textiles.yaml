name: Textiles
price: 130
