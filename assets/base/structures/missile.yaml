name: Missile
description: A seeker, a warhead and a motor, steered by two rings of jets.
paint: "#e6e6e0"
parts:
  - {part: missile-body}
