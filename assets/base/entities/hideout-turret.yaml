# It stands on the entity named `hideout`.
extends: turret
states:
  team: {number: 2}
  emplacement: {host: hideout}
