name: Strobe
density: 2500
color: "#e4eeff"
surface: plain
blink: {pattern: strobe, seconds: 1.6, strength: 9}
