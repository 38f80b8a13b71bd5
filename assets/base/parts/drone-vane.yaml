name: Drone vane
solids:
  - points: &fin [[0.2, 2, 0.9], [-0.2, 2, 0.9], [0.2, 2, -0.9], [-0.2, 2, -0.9], [0.1, 3.1, 0.5], [-0.1, 3.1, 0.5], [0.1, 3.1, -0.5], [-0.1, 3.1, -0.5]]
    material: airframe
    fill: 0.05
  - loft: &shield
      - {z: -1.9, y: 3.05, size: [1.2, 0.1]}
      - {z: -0.8, y: 3.25, size: [2.6, 0.4], cut: [0.6, 0.15]}
      - {z: 0.8, y: 3.25, size: [2.6, 0.4], cut: [0.6, 0.15]}
      - {z: 1.9, y: 3.05, size: [1.2, 0.1]}
    material: airframe
    fill: 0.03
model:
  - {points: *fin, material: armour-plate}
  - {loft: *shield, color: "#ff6a14", glow: 0.4}
  - {box: [0.4, 0.14, 1.2], at: [0, 3.48, 0], material: lamp-white, glow: 2, blink: {pattern: strobe, radius: 2}}
