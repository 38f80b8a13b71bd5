# The packs of the mods folder, first to last.
mods:
  - {file: "second", enabled: false}
  - {file: "first", enabled: true}
