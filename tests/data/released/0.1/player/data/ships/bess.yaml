name: Bess
maker: Ann
paint: "#d8452f"
parts:
  - {part: cabin, at: [0, 0, 0]}
  - {part: big-bess, at: [0, 0, 1]}
  - {part: crate, at: [1.5, 0, 0], paint: "#202020"}
  - {part: crate, at: [-1.5, 0, 0], mirror: true}
  - {part: sting, at: [0, 1, 0], group: 2}
  - {part: sting, at: [0, -1, 0], rotate: [0, 0, 180]}
custom_parts:
  cabin: {cockpit: true, solids: [{box: [2, 2, 2], material: airframe, fill: 0.1}]}
  big-bess: {name: Big Bess, maker: Ann, kind: engine, shape: cone, size: [1.5, 1.5, 2.5], tip: 0.6, material: titanium, wall: 0.01}
  crate: {kind: hold, size: [1, 2, 2]}
  sting: {kind: gun, size: [0.5, 0.5, 1.5]}
