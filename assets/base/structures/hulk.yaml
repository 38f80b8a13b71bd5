name: Hulk
description: The middle of a freighter, with some of its pods still on.
paint: "#4a4038"
parts:
  - {part: freighter-spine, at: [0, 0, -9]}
  - {part: freighter-hub, at: [0, 0, -5]}
  - {part: freighter-spine, at: [0, 0, -1]}
  - {part: freighter-spine, at: [0, 0, 5], rotate: [0, 0, 90]}
  - {part: cargo-pod, at: [2.7, 0, -9]}
  - {part: cargo-pod-pale, at: [2.7, 0, -1]}
  - {part: cargo-pod, at: [0, -2.7, -1]}
  - {part: cargo-pod-pale, at: [-2.7, 0, 5]}
  - {part: propellant-tank, at: [0, 1.4, 5]}
