name: Red ball
category: ornaments
solids:
  - {sphere: 4, sides: 32, material: steel, fill: 0.001, color: "#c01010"}
