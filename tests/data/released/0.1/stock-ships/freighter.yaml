name: Freighter
description: A long spine of cargo and fuel ahead of three big engines. Slow to turn, slower to stop, and with no dampener. Two turrets and decoys defend it.
paint: "#e0a12e"
parts:
  - {part: freighter-bridge, at: [0, 0, -12]}
  - {part: freighter-spine, at: [0, 0, -9]}
  - {part: freighter-hub, at: [0, 0, -5]}
  - {part: freighter-spine, at: [0, 0, -1]}
  - {part: freighter-spine, at: [0, 0, 5], rotate: [0, 0, 90]}
  - {part: freighter-hub, at: [0, 0, 9]}
  - {part: freighter-reactor, at: [0, 0, 10]}
  - {part: freighter-engine, at: [0, 0, 15]}
  - {part: freighter-engine, at: [2.7, 0, 15]}
  - {part: freighter-engine, at: [-2.7, 0, 15]}
  - {part: freighter-radiator, at: [4, 0, 13]}
  - {part: freighter-radiator, at: [-4, 0, 13], mirror: true}
  - {part: cargo-pod, at: [2.7, 0, -9]}
  - {part: cargo-pod-pale, at: [-2.7, 0, -9]}
  - {part: cargo-pod-pale, at: [2.7, 0, -1]}
  - {part: cargo-pod, at: [-2.7, 0, -1]}
  - {part: cargo-pod, at: [0, 2.7, -1]}
  - {part: cargo-pod, at: [0, -2.7, -1]}
  - {part: cargo-pod, at: [2.7, 0, 5]}
  - {part: cargo-pod-pale, at: [-2.7, 0, 5]}
  - {part: propellant-tank, at: [0, 1.4, 5]}
  - {part: propellant-tank, at: [0, -1.4, 5], rotate: [0, 0, 180]}
  - {part: cannon-short, at: [0, -2, -14.5], rotate: [0, 0, 180]}
  - {part: beacon-green, at: [3.2, 1.6, 14.6]}
  - {part: beacon-red, at: [-3.2, 1.6, 14.6]}
  - {part: turret-light, at: [0, 4, -1]}
  - {part: turret-light, at: [0, -4, -1], rotate: [0, 0, 180]}
  - {part: shield-heavy, at: [2.3, 1.6, 13.1]}
  - {part: shield-heavy, at: [-2.3, 1.6, 13.1]}
  - {part: decoy-dispenser, at: [2.3, -1.6, 13.1], rotate: [0, 0, 180]}
  - {part: decoy-dispenser, at: [-2.3, -1.6, 13.1], rotate: [0, 0, 180]}
