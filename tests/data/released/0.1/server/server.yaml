name: Friday night
scenario: universe
max_players: 12
max_ship_parts: 100
backups: 0
motd: Mind the gate.
password_file: password.txt
log_format: json
