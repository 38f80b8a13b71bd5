name: Carrier
description: A hangar with engines. Ships come in at the stern, and leave by the way they came.
paint: "#4f6f8f"
parts:
  - {part: carrier-deck}
  - {part: carrier-engine, at: [33, 0, 2]}
  - {part: carrier-engine, at: [-33, 0, 2], mirror: true}
  - {part: carrier-island, at: [14, 33, 24]}
  - {part: turret-heavy, at: [-14, 33, -24]}
  - {part: turret-heavy, at: [0, -33, 20], rotate: [0, 0, 180]}
