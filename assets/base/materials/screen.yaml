name: Screen
density: 2500
color: "#3fc9e8"
metal: 1
roughness: 1
surface: plain
blink: {pattern: screen, seconds: 0.5, strength: 3.5}
