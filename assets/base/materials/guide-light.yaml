name: Guide light
description: One of a row. Its part gives the wave that runs along them.
density: 2500
color: "#ffc36b"
surface: plain
blink: {pattern: chase, seconds: 1.8, strength: 14}
