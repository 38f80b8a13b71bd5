name: Jump gate
description: Twelve field coils round 180 m of open space, and six prongs that reach toward the next star.
paint: "#3d5fa8"
parts:
  - {part: jump-gate-ring}
