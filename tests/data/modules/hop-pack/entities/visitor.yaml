states: {}
