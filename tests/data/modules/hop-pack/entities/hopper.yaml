states:
  form: {design: interceptor}
  controls: {}
  hopper: {}
actions: [hop]
