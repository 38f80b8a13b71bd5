name: Machinery
price: 280
