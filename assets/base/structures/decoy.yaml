name: Decoy
description: A canister that burns brighter than an engine.
parts:
  - {part: decoy-flare}
