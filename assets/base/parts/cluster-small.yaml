name: Small cluster
description: Five jets in one. A pair on the sides near the nose and a pair near the tail fly a ship of up to 3 t every way.
category: thrusters
solids:
  - {box: [0.5, 0.5, 0.5], at: [0, 0.25, 0], material: airframe, fill: 0.19}
model:
  - {box: [0.5, 0.08, 0.5], at: [0, 0.04, 0], bevel: 0.025, material: airframe}
  - {box: [0.33, 0.37, 0.33], at: [0, 0.225, 0], bevel: 0.05, material: armour-plate}
  - {cylinder: &bell {radius: 0.065, end_radius: 0.105, length: 0.1}, <<: &side {rotate: [0, 90, 0], sides: 8, twin: x}, at: [0.205, 0.25, 0], material: nozzle-alloy}
  - {cylinder: &throat {radius: 0.075, length: 0.02}, <<: *side, at: [0.255, 0.25, 0], material: vernier-glow}
  - {cylinder: *bell, <<: &end {sides: 8, twin: z}, at: [0, 0.25, 0.205], material: nozzle-alloy}
  - {cylinder: *throat, <<: *end, at: [0, 0.25, 0.255], material: vernier-glow}
  - {cylinder: {radius: 0.085, end_radius: 0.13, length: 0.1}, <<: &top {rotate: [-90, 0, 0], sides: 8}, at: [0, 0.45, 0], material: nozzle-alloy}
  - {cylinder: {radius: 0.095, length: 0.02}, <<: *top, at: [0, 0.5, 0], material: vernier-glow}
thrusters:
  - {at: [0, 0.51, 0], force: [0, -22000, 0]}
  - {at: [0.265, 0.25, 0], force: [-11000, 0, 0]}
  - {at: [-0.265, 0.25, 0], force: [11000, 0, 0]}
  - {at: [0, 0.25, 0.265], force: [0, 0, -11000]}
  - {at: [0, 0.25, -0.265], force: [0, 0, 11000]}
