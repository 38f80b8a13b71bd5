# How your controls differ from the game's own.
version: 1
mouse: {sensitivity: 1.5, invert: true}
joysticks:
  - {number: 1, name: "Throttle", model: "044f:b687/8/14", port: "usb-0000:00:14.0-2/input0"}
controls:
  "axis/forward":
    remove:
      - "Joystick 1 Hat 1 Up"
    add:
      - {key: "Joystick 1 Axis 3", one_way: true, invert: true, dead_zone: 0.1, curve: 2, strength: 0.9}
  "hold/shoot":
    remove:
      - "Space"
    add:
      - "Left Shift + F"
      - {key: "Joystick 1 Hat 1 Up", mode: toggle}
