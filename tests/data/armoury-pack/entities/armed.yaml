# A ship whose thrusters stay quiet, with the rules that the tests count on.
extends: ship
states:
  flight: {mode: newtonian}
  health: {max: 100000}
  power: {reserve: 0.25, thrust_exponent: 0.5, bank_seconds: 4, recovery: 0.5}
  shield: {delay: 2}
  guns: {resume_heat: 0.5}
  missiles: {lock_seconds: 1, lock_cone: 20, lock_range: 1600}
  decoys: {entity: fair-decoy}
