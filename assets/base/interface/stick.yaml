# A flight stick is Joystick 1. Only its first two axes are the same on every model: the third may be a throttle.
controls:
  - {axis: pitch-up, keys: [{key: Joystick 1 Axis 2, dead_zone: 0.15, curve: 1.5}]}
  - {axis: yaw-left, keys: [], opposite: [{key: Joystick 1 Axis 1, dead_zone: 0.15, curve: 1.5}]}
  - {axis: forward, keys: [Joystick 1 Hat 1 Up], opposite: [Joystick 1 Hat 1 Down]}
  - {axis: roll-left, keys: [Joystick 1 Hat 1 Left], opposite: [Joystick 1 Hat 1 Right]}
  - {hold: shoot, keys: [Joystick 1 Button 1]}
  - {request: fire_missile, keys: [Joystick 1 Button 2]}
  - {request: next_target, keys: [Joystick 1 Button 3]}
  - {request: next_part, keys: [Joystick 1 Button 4]}
  - {request: drop_decoy, keys: [Joystick 1 Button 5]}
