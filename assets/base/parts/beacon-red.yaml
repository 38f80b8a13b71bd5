name: Port light
description: A red light, for the left side.
category: systems
solids:
  - loft: [{z: -0.12, y: 0.03, size: [0.14, 0.06]}, {z: 0, y: 0.06, size: [0.14, 0.12]}, {z: 0.12, y: 0.03, size: [0.14, 0.06]}]
    material: lamp-red
    blink: {seconds: 2.4, strength: 3, radius: 0.55}
