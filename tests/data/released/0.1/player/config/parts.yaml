format: 1
parts:
  big-bess: {name: Big Bess, maker: Ann, kind: engine, shape: cone, size: [1.5, 1.5, 2.5], tip: 0.6, material: titanium, wall: 0.01}
