# It stands on z = 0, and pushes into it.
solids: [{box: [0.2, 0.2, 0.2], at: [0, 0, 0.1], material: test-foam}]
thrusters: [{at: [0, 0, 0.2], force: [0, 0, -10000]}]
