extends: runner
states:
  patrol: {center: [1500, 0, -2400], radius: 450, speed: 45}
