name: Target drone
description: An unarmed practice target, lit to be seen from far off.
paint: "#ff6a14"
parts:
  - {part: drone-core}
  - {part: drone-vane, rotate: [0, 0, 0]}
  - {part: drone-vane, rotate: [0, 0, 90]}
  - {part: drone-vane, rotate: [0, 0, 180]}
  - {part: drone-vane, rotate: [0, 0, 270]}
