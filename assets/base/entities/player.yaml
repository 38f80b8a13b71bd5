extends: bot
states:
  marksmanship: {}
  voice: {}
actions: [ready, say, say_to_team, watch_next, open_briefing, close_briefing, refit]
