name: Drone core
solids:
  - loft:
      - {z: -2.6, radius: 0.9}
      - {z: -1, radius: 2}
      - {z: 1, radius: 2}
      - {z: 2.6, radius: 0.9}
    sides: 8
    material: airframe
    fill: 0.02
model:
  - {cylinder: {radius: 2, length: 2}, sides: 8, smooth: false, bevel: 0.08, material: hull-plate, glow: 0.15}
  - cylinder: {radius: 1.9, end_radius: 0.9, length: 1.6}
    <<: &ends {sides: 8, smooth: false, twin: z}
    at: [0, 0, 1.8]
    color: "#ff6a14"
    glow: 0.4
  - {cylinder: {radius: 1.48, end_radius: 1.27, length: 0.35}, <<: *ends, at: [0, 0, 1.95], material: hull-plate, glow: 0.3}
  - {sphere: [0.65, 0.65, 0.4], sides: 10, at: [0, 0, 2.6], twin: z, material: lamp-red}
  - {cylinder: {radius: 2.04, length: 0.22}, sides: 8, smooth: false, material: lamp-amber}
