name: Medium cluster
description: Five jets in one. A pair on the sides near the nose and a pair near the tail fly a ship of up to 10 t every way.
category: thrusters
solids:
  - {box: [0.75, 0.75, 0.75], at: [0, 0.375, 0], material: airframe, fill: 0.19}
model:
  - {box: [0.75, 0.12, 0.75], at: [0, 0.06, 0], bevel: 0.038, material: airframe}
  - {box: [0.495, 0.555, 0.495], at: [0, 0.338, 0], bevel: 0.075, material: armour-plate}
  - {cylinder: &bell {radius: 0.098, end_radius: 0.158, length: 0.15}, <<: &side {rotate: [0, 90, 0], sides: 8, twin: x}, at: [0.307, 0.375, 0], material: nozzle-alloy}
  - {cylinder: &throat {radius: 0.112, length: 0.02}, <<: *side, at: [0.383, 0.375, 0], material: vernier-glow}
  - {cylinder: *bell, <<: &end {sides: 8, twin: z}, at: [0, 0.375, 0.307], material: nozzle-alloy}
  - {cylinder: *throat, <<: *end, at: [0, 0.375, 0.383], material: vernier-glow}
  - {cylinder: {radius: 0.128, end_radius: 0.195, length: 0.15}, <<: &top {rotate: [-90, 0, 0], sides: 8}, at: [0, 0.675, 0], material: nozzle-alloy}
  - {cylinder: {radius: 0.143, length: 0.02}, <<: *top, at: [0, 0.75, 0], material: vernier-glow}
thrusters:
  - {at: [0, 0.765, 0], force: [0, -72000, 0]}
  - {at: [0.398, 0.375, 0], force: [-36000, 0, 0]}
  - {at: [-0.398, 0.375, 0], force: [36000, 0, 0]}
  - {at: [0, 0.375, 0.398], force: [0, 0, -36000]}
  - {at: [0, 0.375, -0.398], force: [0, 0, 36000]}
