name: Scrap
price: 40
salvaged: true
