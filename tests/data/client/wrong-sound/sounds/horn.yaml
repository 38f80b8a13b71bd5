seconds: 1
layers:
  - {wave: saw}
  - {wave: sqare}
