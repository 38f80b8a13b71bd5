extends: system-warship
states:
  form: {design: corvette}
  skill: {level: regular}
