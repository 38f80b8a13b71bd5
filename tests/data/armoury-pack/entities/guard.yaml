extends: turret
states:
  emplacement: {host: base}
  team: {number: 1}
