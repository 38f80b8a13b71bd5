# A player of a universe. Its career, which outlasts it, gives it ships.
states:
  pilot: {}
  marksmanship: {}
  voice: {}
actions:
  - say
  - accept
  - abandon
  - share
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
  - view_ship
  - refit
  - buy_ship
  - sell_ship
  - swap_ship
  - fetch_ship
  - rename_ship
  - buy_part
  - sell_part
  - give_credits
  - give_part
  - give_ship
  - travel
  - target_gate
