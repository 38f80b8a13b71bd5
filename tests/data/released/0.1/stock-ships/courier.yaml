name: Courier
description: Cheap, small and easy to fly, with room for four tonnes. Two light cannon.
paint: "#2fa58c"
parts:
  - {part: cockpit-medium, at: [0, 0, -1.75]}
  - {part: hold-medium}
  - {part: ring-medium, at: [0, 0, 2.25]}
  - {part: taper-small, at: [0, 0, 3.5], rotate: [0, 180, 0]}
  - {part: engine-small, at: [0, 0, 4.25]}
  - {part: wing-forward, at: [1, -0.25, 0.25], rotate: [0, 0, -90]}
  - {part: wing-forward, at: [-1, -0.25, 0.25], rotate: [0, 0, 90], mirror: true}
  - {part: cluster-medium, at: [4, -0.25, -1.5], rotate: [0, 0, -90]}
  - {part: cluster-medium, at: [-4, -0.25, -1.5], rotate: [0, 0, 90], mirror: true}
  - {part: cluster-medium, at: [1, 0.25, 2.25], rotate: [0, 0, -90]}
  - {part: cluster-medium, at: [-1, 0.25, 2.25], rotate: [0, 0, 90], mirror: true}
  - {part: fin-small, at: [0.8, 0.8, 0.75], rotate: [0, 0, -45]}
  - {part: fin-small, at: [-0.8, 0.8, 0.75], rotate: [0, 0, 45], mirror: true}
  - {part: cannon-light, at: [0.35, -1, -2.5], rotate: [0, 0, 180]}
  - {part: cannon-light, at: [-0.35, -1, -2.5], rotate: [0, 0, 180], mirror: true}
  - {part: dampener-light, at: [0, 1, 0.75]}
  - {part: shield-light, at: [0, 1, -1]}
  - {part: reactor-mini, at: [0, -1, 0], rotate: [0, 0, 180]}
  - {part: beacon-green, at: [4.125, 0.125, -1.25]}
  - {part: beacon-red, at: [-4.125, 0.125, -1.25], mirror: true}
