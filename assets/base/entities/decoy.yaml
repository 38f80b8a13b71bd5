states:
  form: {design: decoy, sight: 1000}
  decoy: {odds: 0.6, range: 900, seconds: 5}
