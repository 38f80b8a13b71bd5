name: Spirits
price: 160
