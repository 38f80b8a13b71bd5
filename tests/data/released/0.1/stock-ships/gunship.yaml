name: Gunship
description: Armoured and steady, with an engine on each side. Two heavy cannon, a beam, and a turret against missiles.
paint: "#3f78b5"
parts:
  - {part: gunship-cockpit, at: [0, 0, -3.5]}
  - {part: gunship-hull}
  - {part: gunship-tail, at: [0, 0, 3.5]}
  - {part: gunship-pylon, at: [1.5, 0, 0.6]}
  - {part: gunship-pylon, at: [-1.5, 0, 0.6], mirror: true}
  - {part: gunship-engine, at: [3.6, 0, 0.4]}
  - {part: gunship-engine, at: [-3.6, 0, 0.4], mirror: true}
  - {part: gunship-winglet, at: [4.6, 0, 2.1]}
  - {part: gunship-winglet, at: [-4.6, 0, 2.1], mirror: true}
  - {part: lift-jets, at: [0, 1.1, -1.1]}
  - {part: lift-jets, at: [0, 1.1, 1.1]}
  - {part: lift-jets, at: [0, -1.1, -1.1], rotate: [0, 0, 180]}
  - {part: lift-jets, at: [0, -1.1, 1.1], rotate: [0, 0, 180]}
  - {part: dampener-heavy, at: [0, 1.1, 2.65]}
  - {part: cannon-heavy, at: [1.5, -0.1, -3], rotate: [0, 0, -90]}
  - {part: cannon-heavy, at: [-1.5, -0.1, -3], rotate: [0, 0, 90]}
  - {part: beam-projector, at: [0, -1.1, -4.3], rotate: [0, 0, 180]}
  - {part: turret-light, at: [0, 1.1, 0]}
  - {part: beacon-green, at: [3.6, 1, -1.4]}
  - {part: beacon-red, at: [-3.6, 1, -1.4]}
  - {part: reactor-heavy, at: [0, -1.1, 2.6], rotate: [0, 0, 180]}
  - {part: shield-heavy, at: [0, -1.1, 0], rotate: [0, 0, 180]}
  - {part: magazine-heavy, at: [0, -1.1, -2.5], rotate: [0, 0, 180]}
  - {part: yaw-jet, at: [0.968, -0.27, -6.6], rotate: [0, 16.1, 0]}
  - {part: yaw-jet, at: [-0.968, -0.27, -6.6], rotate: [0, -16.1, 0], mirror: true}
  - {part: yaw-jet, at: [0.64, 0.4, 7.1], rotate: [0, -13.6, 0]}
  - {part: yaw-jet, at: [-0.64, 0.4, 7.1], rotate: [0, 13.6, 0], mirror: true}
