name: Large cluster
description: Five jets in one. A pair on the sides near the nose and a pair near the tail fly a ship of up to 45 t every way.
category: thrusters
solids:
  - {box: [1.25, 1.25, 1.25], at: [0, 0.625, 0], material: airframe, fill: 0.19}
model:
  - {box: [1.25, 0.2, 1.25], at: [0, 0.1, 0], bevel: 0.062, material: airframe}
  - {box: [0.825, 0.925, 0.825], at: [0, 0.562, 0], bevel: 0.125, material: armour-plate}
  - {cylinder: &bell {radius: 0.163, end_radius: 0.263, length: 0.25}, <<: &side {rotate: [0, 90, 0], sides: 8, twin: x}, at: [0.512, 0.625, 0], material: nozzle-alloy}
  - {cylinder: &throat {radius: 0.188, length: 0.02}, <<: *side, at: [0.637, 0.625, 0], material: vernier-glow}
  - {cylinder: *bell, <<: &end {sides: 8, twin: z}, at: [0, 0.625, 0.512], material: nozzle-alloy}
  - {cylinder: *throat, <<: *end, at: [0, 0.625, 0.637], material: vernier-glow}
  - {cylinder: {radius: 0.213, end_radius: 0.325, length: 0.25}, <<: &top {rotate: [-90, 0, 0], sides: 8}, at: [0, 1.125, 0], material: nozzle-alloy}
  - {cylinder: {radius: 0.237, length: 0.02}, <<: *top, at: [0, 1.25, 0], material: vernier-glow}
thrusters:
  - {at: [0, 1.275, 0], force: [0, -330000, 0]}
  - {at: [0.663, 0.625, 0], force: [-165000, 0, 0]}
  - {at: [-0.663, 0.625, 0], force: [165000, 0, 0]}
  - {at: [0, 0.625, 0.663], force: [0, 0, -165000]}
  - {at: [0, 0.625, -0.663], force: [0, 0, 165000]}
