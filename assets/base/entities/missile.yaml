# Its launcher supplies the place, the motion, the target, the owner and the team.
states:
  form: {design: missile, sight: 3000}
  controls: {}
  flight: {mode: newtonian}
  thrusters: {}
  health: {max: 3, joules_per_point: 2000}
  warhead: {damage: 130, radius: 30, impulse: 60}
  missile: {cruise: 320, gain: 4, burn: 12, fuse: 10}
  label: {text: Missile}
  mind: {behaviour: missile}
doing: [thrust]
