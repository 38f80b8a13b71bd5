name: Propellant tank
description: The freighter's tank. It is only for looks, since engines burn no fuel.
category: spares
solids:
  - loft: &body
      - {z: -2.8, y: 1.3, radius: 0.5}
      - {z: -2.45, y: 1.3, radius: 1.03}
      - {z: -1.8, y: 1.3, radius: 1.3}
      - {z: 1.8, y: 1.3, radius: 1.3}
      - {z: 2.45, y: 1.3, radius: 1.03}
      - {z: 2.8, y: 1.3, radius: 0.5}
    material: airframe
    fill: 0.12
model:
  - {loft: *body, material: hull-plate, surface: plain, metal: 0.5, roughness: 0.3}
  - {cylinder: {radius: 1.35, length: 0.25}, at: [0, 1.3, 1.3], twin: z, material: machinery}
