name: Interceptor
description: Light and quick, with one big engine and thrusters out on its wing tips. Two light cannon, two missiles and decoys.
paint: "#d8452f"
parts:
  - {part: interceptor-cockpit, at: [0, 0, -0.6]}
  - {part: interceptor-collar, at: [0, 0, -3.9]}
  - {part: interceptor-nose, at: [0, 0, -4.2]}
  - {part: interceptor-core, at: [0, 0, 1.2]}
  - {part: interceptor-engine, at: [0, 0, 3]}
  - {part: dampener-light, at: [0, 0.65, 1.8]}
  - {part: interceptor-shoulder, at: [1.4, 0, 1]}
  - {part: interceptor-shoulder, at: [-1.4, 0, 1], mirror: true}
  - {part: interceptor-wing, at: [1.95, 0, 1]}
  - {part: interceptor-wing, at: [-1.95, 0, 1], mirror: true}
  - {part: interceptor-tip, at: [4.55, -0.3, 2.6]}
  - {part: interceptor-tip, at: [-4.55, -0.3, 2.6], mirror: true}
  - {part: interceptor-fin, at: [1.4, 0.5, 2]}
  - {part: interceptor-fin, at: [-1.4, 0.5, 2], mirror: true}
  - {part: cannon-light, at: [1.3, -0.5, 0], rotate: [0, 0, 180]}
  - {part: cannon-light, at: [-1.3, -0.5, 0], rotate: [0, 0, 180]}
  - {part: beacon-green, at: [4.55, 0, 3.25]}
  - {part: beacon-red, at: [-4.55, 0, 3.25]}
  - {part: reactor-light, at: [0, -0.65, 0.4], rotate: [0, 0, 180]}
  - {part: shield-light, at: [1.4, 0.5, 0.3]}
  - {part: shield-light, at: [-1.4, 0.5, 0.3]}
  - {part: missile-pod, at: [1.4, -0.5, 1.8], rotate: [0, 0, 180]}
  - {part: missile-pod, at: [-1.4, -0.5, 1.8], rotate: [0, 0, 180]}
  - {part: decoy-dispenser, at: [0, -0.65, 2.5], rotate: [0, 0, 180]}
