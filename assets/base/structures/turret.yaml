name: Turret emplacement
description: A heavy turret on a plinth 7 m across. Its centre of mass is 2 m above its foot.
paint: "#a8402f"
parts:
  - {part: turret-plinth}
  - {part: turret-heavy, at: [0, 2, 0]}
