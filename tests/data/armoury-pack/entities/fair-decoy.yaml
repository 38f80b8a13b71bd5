extends: decoy
states:
  decoy: {odds: 0.7, range: 900}
