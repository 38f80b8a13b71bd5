mods:
  - {file: second, enabled: false}
  - {file: first, enabled: true}
