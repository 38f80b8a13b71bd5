# Driftyard's options. A line that is left out takes its default.

resolution: 1600x900
full_screen: true
vsync: false
frame_cap: 144  # 0 for none
quality: medium  # automatic, low, medium, high
field_of_view: 70  # 40 to 100

master_volume: 0.6  # 0 to 1
effects_volume: 0.9  # 0 to 1
interface_volume: 0.4  # 0 to 1
music_volume: 0.2  # 0 to 1

interface_scale: 1.1  # 0.7 to 1.3
color_blind: blue-yellow  # none, red-green, blue-yellow
reduce_shake: true
reduce_flashes: true
record_matches: false
