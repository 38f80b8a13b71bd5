name: Electronics
price: 360
