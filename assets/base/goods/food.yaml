name: Food
price: 45
