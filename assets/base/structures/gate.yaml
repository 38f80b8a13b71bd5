name: Race gate
description: A lit ring round 120 m of open space, with four swept vanes that point the way in.
paint: "#e8621a"
parts:
  - {part: gate-ring}
