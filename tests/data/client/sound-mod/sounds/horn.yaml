trigger: {when: ship.horn.blowing}
seconds: 0.37
loop: true
layers:
  - {pitch: 300}
