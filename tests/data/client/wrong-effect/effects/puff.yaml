seconds: 1
layers:
  - {shape: smoke, radious: 2}
