# D minor. The first chord is home.
score:
  beat: 1
  beats: 12
  chords:
    - [0, 3, 7, 2]    # D minor, with its ninth
    - [8, 0, 3, 7]    # B flat major seventh
    - [3, 7, 10, 2]   # F major seventh
    - [5, 8, 0, 3]    # G minor seventh
    - [10, 2, 5, 0]   # C, with its ninth
    - [7, 10, 2, 5]   # A minor seventh
  parts:
    - {sound: music-bass, plays: root, lowest: -4}
    - {sound: music-pad, plays: chord, lowest: -7, highest: 7}
    - {sound: music-bell, plays: melody, lowest: -7, highest: 10, chance: 0.65}
