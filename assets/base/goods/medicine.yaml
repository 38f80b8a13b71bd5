name: Medicine
price: 300
