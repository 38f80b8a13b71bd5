extends: rival
states:
  form: {design: interceptor}
  team: {number: 2}
  fighter: {sight: 1500}
  route: {waypoints: [[4000, 0, 0], [5000, 0, 0], [4500, 800, 0]], speed: 120, loop: true}
  mind: {behaviour: fighter}
