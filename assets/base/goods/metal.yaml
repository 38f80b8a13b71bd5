name: Metal
price: 100
