extends: bot
states:
  marksmanship: {}
actions: [ready]
