name: Luxuries
price: 520
