# A player of a universe. Its career, which outlasts it, gives it ships.
states:
  pilot: {}
  marksmanship: {}
  voice: {}
actions:
  - say
  - accept
  - abandon
  - pursue
  - end_lesson
  - trade
  - jettison
  - quote
  - set_course
  - survey
  - find_place
  - read_news
  - read_journal
  - repair_ship
  - call_tow
  - pay_fine
  - claim_starter
  - travel
  - target_gate
