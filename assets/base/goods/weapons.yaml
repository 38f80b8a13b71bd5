name: Weapons
price: 420
