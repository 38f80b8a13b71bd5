name: Wheel station
description: A habitat ring 400 m across, round a lit docking tunnel that any ship can fly through.
paint: "#2f7f9a"
parts:
  - {part: station-tunnel}
  - {part: station-ring}
  - {part: station-spoke}
  - {part: station-spoke, rotate: [0, 0, 90]}
  - {part: station-spoke, rotate: [0, 0, 180]}
  - {part: station-spoke, rotate: [0, 0, 270]}
  - {part: station-array, at: [0, 0, 68], rotate: [0, 0, 45]}
  - {part: station-array, at: [0, 0, 68], rotate: [0, 0, 135]}
  - {part: station-array, at: [0, 0, 68], rotate: [0, 0, 225]}
  - {part: station-array, at: [0, 0, 68], rotate: [0, 0, 315]}
  - {part: station-tank, at: [0, 0, -42], rotate: [0, 0, 45]}
  - {part: station-tank, at: [0, 0, -42], rotate: [0, 0, 135]}
  - {part: station-tank, at: [0, 0, -42], rotate: [0, 0, 225]}
  - {part: station-tank, at: [0, 0, -42], rotate: [0, 0, 315]}
  - {part: station-tower, at: [0, 44, -58]}
