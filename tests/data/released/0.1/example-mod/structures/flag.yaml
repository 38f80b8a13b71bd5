name: Flag
parts:
  - {part: flag}
